import { expect } from 'vitest';
import { test } from '../../../../test/harness/api-test.ts';
import { host, rsvp, SUNDAYS, takeNews } from '../../../../test/harness/plans.ts';

const newsOf = async (person) =>
  (await person.must.get('/api/notifications')).notifications
    .filter(({ path }) => path.startsWith('/events'))
    .map(({ kind, path }) => `${kind} ${path.split('=')[1] ?? 'series'}`);

test('each date of a series has its own news, which goes when it is no longer true', async ({ ana, ben }) => {
  const plan = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, plan, 'accepted');
  for (const date of ['2027-03-07', '2027-03-14'])
    await ana.must.put(`${plan.path}/dates/${date}`, { isSkipped: true });
  expect(await newsOf(ben)).toEqual(['date_skipped 2027-03-14', 'date_skipped 2027-03-07']);
  await ana.must.put(`${plan.path}/dates/2027-03-07`, {});
  expect(await newsOf(ben)).toEqual(['date_moved 2027-03-07', 'date_skipped 2027-03-14']);
  await ana.must.post(`${plan.path}/cancel`);
  expect(await newsOf(ben)).toEqual(['plan_cancelled series']);
});

test('a place that comes free on one date is told with that date, and not after it is lost', async ({
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  await rsvp(ben, plan, 'declined', { date: '2027-03-14' });
  expect(await takeNews(chloe)).toEqual([expect.stringMatching(/come free for you at “Call” on .*14/)]);
  await rsvp(ben, plan, 'declined');
  expect(await newsOf(chloe)).toEqual(['seat_freed series', 'date_seat_freed 2027-03-14']);
  await ana.must.put(plan.path, { capacity: 1 });
  expect(await newsOf(chloe)).toEqual(['seat_lost series']);
});
