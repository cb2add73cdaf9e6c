import { expect, vi } from 'vitest';
import { MAX_IMPORT_INTERVALS, MAX_SOURCES } from '#contract/limits.ts';
import { MAX_INTERVALS_A_WEEK } from '#core/availability/busy-weeks.ts';
import { formatInstant, MINUTE, SECOND } from '#core/time/instant.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { countQueries, test } from '#test/harness/api-test.ts';
import { availabilityOf, importBusy } from '#test/harness/people.ts';
import { statusAt } from '#test/harness/plans.ts';
import { draftBusyTime } from './busy-draft.ts';
import { findSource } from './queries.ts';
import { changeOwnSource } from './store.ts';

const FROM = Date.parse('2027-03-02T00:00:00Z');

const every = (step, count, offset = 0) =>
  Array.from({ length: count }, (_, index) =>
    [0, SECOND].map((end) => formatInstant(FROM + offset + index * step + end)),
  );

test('the largest import takes few statements, and is read back exactly', async ({ app, ana }) => {
  const busy = every(2 * MINUTE, MAX_IMPORT_INTERVALS);
  expect(await countQueries(app, () => importBusy(ana, busy))).toBeLessThan(60);
  const { body } = await availabilityOf(ana, ana, '2027-03-01', '2027-06-01');
  const byDay = busy.filter(([start]) => start.slice(11, 13) === '12');
  const shown = body.intervals.filter(({ start, status }) => status === 'busy' && start.slice(11, 13) === '12');
  expect(shown.map(({ start, end }) => [start, end])).toEqual(byDay);
});

test('calendars that are too many together give a bounded answer, and the export still has them whole', async ({
  ana,
}) => {
  const lists = [0, 2 * SECOND].map((offset) => every(10 * SECOND, 35_000, offset));
  const sources = [];
  for (const [index, busy] of lists.entries()) sources.push(await importBusy(ana, busy, { name: `${index}` }));
  const { body } = await availabilityOf(ana, ana, '2027-03-01', '2027-03-08');
  expect(body.intervals.length).toBeLessThan(MAX_INTERVALS_A_WEEK);
  expect(await statusAt(ana, '2027-03-03T12:00:05Z')).toBe('busy');
  expect((await ana.must.get('/api/account/holdings')).busyTimes).toBe(70_000);

  await ana.must.delete(`/api/calendar/sources/${sources[0].id}`);
  expect(await statusAt(ana, '2027-03-03T12:00:05Z')).toBe('available');
});

test('one calendar too many is refused before its intervals are looked at', async ({ ana }) => {
  for (let index = 0; index < MAX_SOURCES; index++) await importBusy(ana, [], { name: `${index}` });
  const file = {
    from: '2027-03-01',
    to: '2027-04-01',
    busy: [...every(MINUTE, 300).map(([start, end]) => ({ start, end, status: 'busy' })), 'nonsense'],
  };
  expect((await ana.post('/api/calendar/imports', { ...file, name: 'more' })).body.code).toBe('too_many_sources');
  expect(Object.keys((await ana.post('/api/calendar/imports', { ...file, name: '0' })).body.fields)).toEqual([
    'busy.300',
  ]);
});

const MEETING = { start: Date.parse('2027-03-02T09:00:00Z'), end: Date.parse('2027-03-02T10:00:00Z'), status: 'busy' };

test('a mark that is set while a change is drafted does not hide what the change books', async ({ app, ana }) => {
  const { id } = await importBusy(ana, []);
  const source = await findSource(app.ctx.db, { id });
  const draft = await draftBusyTime(app.ctx, source, { busy: [MEETING] });
  await ana.must.put('/api/availability/slots', { date: '2027-03-02', slot: 'morning', status: 'available' });
  await inTransaction(app.ctx, [], draft.save);
  expect(await statusAt(ana, '2027-03-02T09:30:00Z')).toBe('busy');
});

test('a change that another node outdates is worked out again, and both are kept', async ({ app, ana }) => {
  const [one, other] = [await importBusy(ana, [], { name: 'one' }), await importBusy(ana, [], { name: 'other' })];
  const otherNode = { ...app.ctx, stopping: new AbortController().signal };
  const later = { ...MEETING, start: MEETING.end + 60 * MINUTE, end: MEETING.end + 120 * MINUTE };
  const decide = vi.fn((source) => ({ source, busy: [MEETING] }));
  decide.mockImplementationOnce(async (source) => {
    await changeOwnSource(otherNode, { ...other, userId: ana.id }, (source) => ({ source, busy: [later] }));
    return { source, busy: [MEETING] };
  });
  await changeOwnSource(app.ctx, { ...one, userId: ana.id }, decide);
  expect(decide).toHaveBeenCalledTimes(2);
  expect([await statusAt(ana, '2027-03-02T09:30:00Z'), await statusAt(ana, '2027-03-02T11:30:00Z')]).toEqual([
    'busy',
    'busy',
  ]);
});
