import { expect } from 'vitest';
import { DAY, formatInstant, MINUTE } from '#core/time/instant.ts';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { dayOf } from '#test/harness/connections.ts';
import { availabilityOf, importBusy, PASSWORD } from '#test/harness/people.ts';

const MEETING = ['2027-03-02T09:00:00Z', '2027-03-02T10:00:00Z'];
const FILE = { name: 'calendar.ics', from: '2027-03-01T00:00:00Z', to: '2027-04-01T00:00:00Z', busy: [] };

function minutesApart(count) {
  const at = (minutes) => formatInstant(Date.parse(FILE.from) + minutes * MINUTE);
  return Array.from({ length: count }, (_, index) => [at(2 * index), at(2 * index + 1)]);
}

test('an import is merged, whatever its order and overlaps', async ({ ana }) => {
  const source = await importBusy(ana, [
    ['2027-03-02T09:30:00Z', '2027-03-02T12:00:00Z', 'tentative'],
    ['2027-03-02T11:00:00+01:00', '2027-03-02T11:30:00+01:00'],
    MEETING,
  ]);
  expect(await ana.must.get('/api/calendar/sources')).toEqual([source]);
  expect(source).toMatchObject({ kind: 'file', name: 'calendar.ics', state: 'ok', freshness: 'fresh' });
  expect(await dayOf(ana)).toEqual(['07:00 available', '09:00 busy', '10:30 tentative', '12:00 available']);
});

test('busy time counts even if it starts long before the range asked for and ends long after', async ({ ana }) => {
  await importBusy(ana, [MEETING, ['2027-03-05T00:00:00Z', '2027-03-25T00:00:00Z']]);
  await importBusy(ana, [['2027-03-14T00:00:00Z', '2027-03-14T01:00:00Z']], { name: 'work.ics' });
  expect(await dayOf(ana, '2027-03-12')).toEqual(['07:00 busy']);
});

test('the same name replaces, also at the same moment, and another name adds', async ({ ana }) => {
  const sources = await Promise.all([1, 2, 3].map(() => importBusy(ana, [MEETING])));
  expect(new Set(sources.map(({ id }) => id)).size).toBe(1);
  await importBusy(ana, [['2027-03-02T14:00:00Z', '2027-03-02T15:00:00Z']]);
  await importBusy(ana, [['2027-03-02T15:00:00Z', '2027-03-02T16:00:00Z']], { name: 'work.ics' });
  expect(await dayOf(ana)).toEqual(['07:00 available', '14:00 busy', '16:00 available']);
});

test('only intervals are kept, and only from last week to a year ahead', async ({ app, ana }) => {
  const busy = [{ start: MEETING[0], end: MEETING[1], status: 'busy', title: 'SECRET' }];
  const range = { from: '2026-06-01T00:00:00Z', to: '2028-06-01T00:00:00Z' };
  const source = await ana.must.post('/api/calendar/imports', { ...FILE, ...range, busy, warnings: ['SECRET'] });
  expect(source).toMatchObject({ from: '2027-02-22T00:00:00Z', to: '2028-03-02T00:00:00Z' });
  expect((await dumpDatabase(app)) + app.logged.join()).not.toContain('SECRET');
});

test.for([
  [{ to: '2027-02-01T00:00:00Z' }, { to: 'The end must come after the start.' }],
  [{ from: '2027-02-30T00:00:00Z' }, { from: expect.stringContaining('Write a date and time') }],
  [{ from: '2020-01-01T00:00:00Z', to: '2020-02-01T00:00:00Z' }, { from: expect.stringContaining('12 months') }],
  [
    { busy: [{ start: MEETING[1], end: MEETING[0], status: 'busy' }] },
    { 'busy.0.end': 'The end must come after the start.' },
  ],
  [
    { busy: [{ start: MEETING[0], end: MEETING[1], status: 'available' }] },
    { 'busy.0.status': 'This must be one of: tentative, busy, unavailable.' },
  ],
  [{ busy: undefined }, { busy: 'This field is required.' }],
])('the import %j is refused, and the previous one stays', async ([change, fields], { ana }) => {
  await importBusy(ana, [MEETING]);
  const reply = await ana.post('/api/calendar/imports', { ...FILE, ...change });
  expect([reply.status, reply.body.fields]).toEqual([400, fields]);
  expect(await dayOf(ana)).toContain('09:00 busy');
});

test('the largest import is stored whole, and one interval more is refused', async ({ ana }) => {
  await importBusy(ana, minutesApart(50_000));
  const [start, end] = minutesApart(50_000).at(-1);
  expect((await availabilityOf(ana, ana, start, end)).body.intervals).toEqual([{ start, end, status: 'busy' }]);
  await expect(importBusy(ana, minutesApart(50_001))).rejects.toThrow('There can be 50,000 at most.');
});

test('there is a limit to calendars, which replacing one does not meet', async ({ ana }) => {
  for (let count = 0; count < 20; count++) await importBusy(ana, [], { name: `${count}.ics` });
  await expect(importBusy(ana, [], { name: 'one more' })).rejects.toThrow('20 calendars at most');
  expect((await importBusy(ana, [], { name: '0.ics' })).name).toBe('0.ics');
});

test('a file ages, then makes free time unknown until its owner says it is still right', async ({ app, ana }) => {
  const { id } = await importBusy(ana, [['2027-05-10T09:00:00Z', '2027-05-10T10:00:00Z']]);
  const freshnessAfter = async (days) => {
    app.clock.advance(days * DAY);
    await ana.must.post('/api/auth/login', { email: ana.email, password: PASSWORD });
    return (await ana.must.get('/api/calendar/sources'))[0].freshness;
  };
  expect([await freshnessAfter(29), await freshnessAfter(2), await freshnessAfter(28)]).toEqual([
    'fresh',
    'aging',
    'aging',
  ]);
  expect(await dayOf(ana, '2027-05-10')).toEqual(['07:00 available', '09:00 busy', '10:00 available']);
  expect(await freshnessAfter(2)).toBe('stale');
  expect(await dayOf(ana, '2027-05-10')).toEqual(['07:00 unknown', '09:00 busy', '10:00 unknown']);
  await ana.must.post(`/api/calendar/sources/${id}/confirm`);
  expect(await dayOf(ana, '2027-05-10')).toEqual(['07:00 available', '09:00 busy', '10:00 available']);
});

test('only its owner removes a calendar, which erases its busy time', async ({ app, ana, ben }) => {
  const { id } = await importBusy(ana, [MEETING]);
  expect((await ben.delete(`/api/calendar/sources/${id}`)).status).toBe(404);
  expect((await ben.post(`/api/calendar/sources/${id}/confirm`)).status).toBe(404);
  await ana.must.delete(`/api/calendar/sources/${id}`);
  expect(await dayOf(ana)).toEqual(['07:00 unknown']);
  expect(await dumpDatabase(app)).not.toContain(id);
});

test('nobody looks free for a moment while a calendar is being replaced or removed', async ({ ana }) => {
  for (let round = 0; round < 15; round++) {
    const { id } = await importBusy(ana, [MEETING]);
    const change = round % 2 ? importBusy(ana, [MEETING]) : ana.must.delete(`/api/calendar/sources/${id}`);
    const reads = await Promise.all([1, 2, 3, 4].map(() => availabilityOf(ana, ana, ...MEETING)));
    await change;
    for (const { body } of reads) expect(body.intervals[0].status).toMatch(/busy|unknown/);
  }
});
