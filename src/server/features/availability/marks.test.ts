import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { availabilityOf, importBusy, outline } from '#test/harness/people.ts';

const SLOT = { date: '2027-03-02', slot: 'evening' };
const CHOIR = ['2027-03-02T18:00:00Z', '2027-03-02T19:00:00Z'];
const DINNER = ['2027-03-02T19:00:00Z', '2027-03-02T21:00:00Z'];

const mark = (person, status, more) => person.must.put('/api/availability/slots', { ...SLOT, status, ...more });
const evening = async (person) =>
  outline((await availabilityOf(person, person, '2027-03-02T17:00:00Z', '2027-03-02T22:00:00Z')).body);

test('a mark needs no calendar, and clearing it brings back unknown', async ({ ana }) => {
  expect(await mark(ana, 'available', { note: ' Film? ' })).toMatchObject({
    ...SLOT,
    status: 'available',
    mark: 'available',
    note: 'Film?',
  });
  expect(await evening(ana)).toEqual(['17:00 available']);
  expect(await mark(ana, null)).toEqual({
    ...SLOT,
    start: '2027-03-02T17:00:00Z',
    end: '2027-03-02T22:00:00Z',
    status: 'unknown',
  });
});

test('"free" overrides what I knew of, through a new import, but a later booking shows', async ({ ana }) => {
  await importBusy(ana, [CHOIR]);
  await mark(ana, 'available');
  await importBusy(ana, [CHOIR]);
  expect(await evening(ana)).toEqual(['17:00 available']);
  await importBusy(ana, [CHOIR, DINNER]);
  expect(await evening(ana)).toEqual(['17:00 available', '19:00 busy', '21:00 available']);
  await mark(ana, 'available');
  expect(await evening(ana)).toEqual(['17:00 available']);
});

test('a booking that takes the place of a cancelled one shows too', async ({ ana }) => {
  await importBusy(ana, [CHOIR]);
  await mark(ana, 'available');
  await importBusy(ana, []);
  await importBusy(ana, [CHOIR]);
  expect(await evening(ana)).toContain('18:00 busy');
});

test('a marked evening is still the evening after a move to another zone', async ({ ana }) => {
  await mark(ana, 'busy');
  await ana.must.put('/api/user/settings', { timeZone: 'Pacific/Auckland' });
  expect(outline((await availabilityOf(ana, ana, '2027-03-02', '2027-03-03')).body)).toEqual([
    '00:00 unknown',
    '05:00 busy',
    '10:00 unknown',
  ]);
});

test.for([
  [{ date: '2027-02-30' }, 'date'],
  [{ date: '2030-01-01' }, 'date'],
  [{ date: '0000-01-01' }, 'date'],
  [{ slot: 'night' }, 'slot'],
  [{ status: 'unknown' }, 'status'],
  [{ note: 'a\0b' }, 'note'],
  [{ note: 'a'.repeat(201) }, 'note'],
])('the mark %j is refused beside its field', async ([change, field], { ana }) => {
  const { status, body } = await ana.put('/api/availability/slots', { ...SLOT, status: 'busy', ...change });
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  expect(await evening(ana)).toEqual(['17:00 unknown']);
});
