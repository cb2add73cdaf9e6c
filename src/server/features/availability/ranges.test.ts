import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { dayOf } from '#test/harness/connections.ts';
import { availabilityOf, befriend, importBusy } from '#test/harness/people.ts';

const AWAY = { firstDate: '2027-08-03', lastDate: '2027-08-10', status: 'unavailable', note: 'In Crete' };

test('whole days include the last, show their note to friends, and can be cleared by their owner only', async ({
  ana,
  ben,
}) => {
  await befriend(ana, ben);
  const [mark] = await Promise.all(
    [1, 2].map(() => ana.must.post('/api/availability/ranges', { ...AWAY, clientId: 'once' })),
  );
  expect(await ana.must.get('/api/availability/ranges')).toEqual([mark]);
  const { intervals, slots } = (await availabilityOf(ben, ana, '2027-08-01', '2027-08-12')).body;
  expect(intervals[1]).toEqual({ start: '2027-08-02T22:00:00Z', end: '2027-08-10T22:00:00Z', status: 'unavailable' });
  expect(slots.filter(({ note }) => note === 'In Crete')).toHaveLength(24);
  expect((await ben.delete(`/api/availability/ranges/${mark.id}`)).status).toBe(404);
  await ana.must.delete(`/api/availability/ranges/${mark.id}`);
  expect(await dayOf(ana, '2027-08-05')).toEqual(['07:00 unknown']);
});

test('many slots are set together, or not at all', async ({ ana }) => {
  const slots = ['morning', 'afternoon'].map((slot) => ({ date: '2027-03-02', slot }));
  const tooFar = { date: '2029-01-01', slot: 'morning' };
  expect((await ana.put('/api/availability/slots/many', { slots: [...slots, tooFar], status: 'busy' })).status).toBe(
    400,
  );
  expect(await dayOf(ana)).toEqual(['07:00 unknown']);
  await ana.must.put('/api/availability/slots/many', { slots, status: 'busy' });
  expect(await dayOf(ana)).toEqual(['07:00 busy', '17:00 unknown']);
  await ana.must.put('/api/availability/slots/many', { slots, status: null });
  expect(await dayOf(ana)).toEqual(['07:00 unknown']);
});

test('"free until" overrides what is booked, replaces the one before, and expires', async ({ app, ana }) => {
  await importBusy(ana, [['2027-03-01T07:00:00Z', '2027-03-01T20:00:00Z']]);
  await ana.must.put('/api/availability/free-until', { until: '2027-03-01T12:00:00Z' });
  await ana.must.put('/api/availability/free-until', { until: '2027-03-01T09:00:00Z' });
  expect(await dayOf(ana, '2027-03-01')).toEqual(['07:00 available', '09:00 busy']);
  app.clock.advance(2 * HOUR);
  expect(await ana.must.get('/api/availability/ranges')).toEqual([]);
});

test.for([
  [{ lastDate: '2027-08-01' }, { lastDate: 'The end must come after the start.' }],
  [{ firstDate: '2027-02-25', lastDate: '2027-02-26' }, { lastDate: 'This has already passed.' }],
  [{ from: '2027-08-03T00:00:00Z' }, { from: expect.stringContaining('Give either') }],
])('a range with %j is refused', async ([change, fields], { ana }) => {
  expect((await ana.post('/api/availability/ranges', { ...AWAY, ...change })).body.fields).toEqual(fields);
});
