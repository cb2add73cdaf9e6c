import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { availabilityOf, befriend, importBusy, outline } from '#test/harness/people.ts';

const everyDay = (from, to) => Array(7).fill({ from, to });
const saveHours = (person, usualHours = everyDay('08:00', '23:00')) =>
  person.must.put('/api/routine/hours', { usualHours });
const between = async (person, from, to) => outline((await availabilityOf(person, person, from, to)).body);

const NIGHT = { id: 'n', name: 'Night', from: '21:00', to: '07:00', restMinutes: 480 };
const FOUR_ON_FOUR_OFF = {
  firstDate: '2027-03-01',
  lastDate: null,
  days: ['n', 'n', 'n', 'n', null, null, null, null],
};
const ROTA = { shifts: [NIGHT], cycle: FOUR_ON_FOUR_OFF, stamps: [] };

test('usual hours alone make a person known, day by day and across midnight', async ({ ana }) => {
  expect(await between(ana, '2027-03-05', '2027-03-07')).toEqual(['00:00 unknown']);
  await saveHours(ana, everyDay('08:00', '23:00').with(4, { from: '18:00', to: '02:00' }).with(5, null));
  expect(await between(ana, '2027-03-05', '2027-03-07')).toEqual([
    '00:00 unavailable',
    '17:00 available',
    '01:00 unavailable',
  ]);
});

test('the buffer widens busy time, even from outside the range asked for', async ({ ana }) => {
  await importBusy(ana, [['2027-03-02T09:00:00Z', '2027-03-02T10:00:00Z']]);
  await ana.must.put('/api/routine/hours', { bufferMinutes: 30 });
  expect(await between(ana, '2027-03-02T08:00:00Z', '2027-03-02T08:45:00Z')).toEqual(['08:00 available', '08:30 busy']);
  expect(await between(ana, '2027-03-02T10:15:00Z', '2027-03-02T12:00:00Z')).toEqual(['10:15 busy', '10:30 available']);
});

test('after a night shift and eight hours of rest, nothing is suggested before 15:00', async ({ ana, chloe }) => {
  await befriend(ana, chloe);
  await Promise.all([saveHours(ana), saveHours(chloe)]);
  await ana.must.put('/api/routine/rota', ROTA);
  const question = { userIds: [ana.id], from: '2027-03-02T00:00:00Z', to: '2027-03-02T23:00:00Z', minutes: 60 };
  const { suggestions } = await chloe.must.post('/api/suggestions', question);
  expect(suggestions.map(({ start }) => start)).toEqual(['2027-03-02T14:00:00Z', '2027-03-02T17:00:00Z']);
});

test('a cycle repeats, a stamp overrides it, and a shift keeps its wall times across a clock change', async ({
  ana,
}) => {
  await saveHours(ana, everyDay('00:00', '00:00'));
  const stamps = [
    { date: '2027-03-09', shiftId: null },
    { date: '2027-03-07', shiftId: 'n' },
  ];
  await ana.must.put('/api/routine/rota', { ...ROTA, stamps });
  const nightOf = (day) =>
    between(ana, `2027-03-${day}T18:00:00Z`, `2027-03-${Number(day) + 1}T18:00:00Z`.replace(/-(\d)T/, '-0$1T'));
  const worked = ['18:00 available', '20:00 busy', '06:00 unavailable', '14:00 available'];
  expect(await nightOf('06')).toEqual(['18:00 available']);
  expect(await nightOf('07')).toEqual(worked);
  expect(await nightOf('09')).toEqual(['18:00 available']);
  expect(await nightOf('10')).toEqual(worked);
  expect(await nightOf('27')).toEqual(['18:00 available', '20:00 busy', '05:00 unavailable', '13:00 available']);
});

test('a swapped shift, marked free, stays free when another date of the rota is edited', async ({ ana }) => {
  await saveHours(ana);
  await ana.must.put('/api/routine/rota', ROTA);
  await ana.must.put('/api/availability/slots', { date: '2027-03-02', slot: 'evening', status: 'available' });
  await ana.must.put('/api/routine/rota', { ...ROTA, stamps: [{ date: '2027-03-20', shiftId: null }] });
  expect(await between(ana, '2027-03-02T17:00:00Z', '2027-03-02T22:00:00Z')).toEqual(['17:00 available']);
});

test.for([
  [{ shifts: [{ ...NIGHT, to: '25:00' }] }, 'shifts.0.to'],
  [{ shifts: [NIGHT, NIGHT] }, 'shifts'],
  [{ cycle: { ...FOUR_ON_FOUR_OFF, days: ['x'] } }, 'cycle.days'],
  [{ cycle: { ...FOUR_ON_FOUR_OFF, lastDate: '2027-02-01' } }, 'cycle.lastDate'],
])('a rota with %j is refused beside its field', async ([change, field], { ana }) => {
  expect(Object.keys((await ana.put('/api/routine/rota', { ...ROTA, ...change })).body.fields)).toEqual([field]);
  expect(await ana.must.get('/api/routine/rota')).toEqual({ rota: null });
});
