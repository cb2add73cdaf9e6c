import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { signInAgain } from '#test/harness/people.ts';
import { host, rsvp, SUNDAYS, takeNews } from '#test/harness/plans.ts';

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

test('news of a date goes when a shorter series drops that date', async ({ ana, ben }) => {
  const plan = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, plan, 'accepted');
  for (const date of ['2027-03-07', '2027-03-28'])
    await ana.must.put(`${plan.path}/dates/${date}`, { isSkipped: true });
  await ana.must.put(plan.path, { timing: { ...SUNDAYS, endDate: '2027-03-21' } });
  expect(await newsOf(ben)).toEqual(['plan_changed series', 'date_skipped 2027-03-07']);
});

test('a reminder goes when its own date is called off', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben], { ...SUNDAYS, daysOfWeek: [1] });
  await rsvp(ben, plan, 'accepted');
  app.clock.advance(11 * HOUR);
  await app.jobs.drain();
  await ana.must.put(`${plan.path}/dates/2027-03-08`, { isSkipped: true });
  expect(await newsOf(ben)).toEqual(['date_skipped 2027-03-08', 'series_reminder 2027-03-01']);
  await ana.must.put(`${plan.path}/dates/2027-03-01`, { isSkipped: true });
  expect(await newsOf(ben)).toEqual(['date_skipped 2027-03-01', 'date_skipped 2027-03-08']);
});

test('answering for a moved date ends the news that asks about it', async ({ ana, ben }) => {
  const plan = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, plan, 'accepted');
  for (const date of ['2027-03-07', '2027-03-14'])
    await ana.must.put(`${plan.path}/dates/${date}`, {
      moveTo: { startDate: date, endDate: date, startTime: '10:00' },
    });
  await rsvp(ben, plan, 'accepted', { date: '2027-03-14' });
  expect(await newsOf(ben)).toEqual(['date_moved 2027-03-07']);
});

test('a place gained or lost on one date leaves the news of other dates alone', async ({ app, ana, ben, chloe }) => {
  const dan = await app.signUp('Dan');
  const plan = await host(ana, [ben, dan, chloe], { ...SUNDAYS, capacity: 4 });
  for (const person of [ben, dan, chloe]) await rsvp(person, plan, 'accepted');
  await ana.must.put(plan.path, { capacity: 3 });
  for (const date of ['2027-03-14', '2027-03-21']) await rsvp(ben, plan, 'declined', { date });
  await rsvp(dan, plan, 'declined', { date: '2027-03-14' });
  expect(await newsOf(chloe)).toEqual(['date_seat_freed 2027-03-21', 'date_seat_freed 2027-03-14', 'seat_lost series']);
  await ana.must.put(plan.path, { capacity: 2 });
  expect(await newsOf(chloe)).toEqual(['seat_lost series', 'date_seat_freed 2027-03-14']);
});

test('the reminder of a date replaces that of the date before', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben], { ...SUNDAYS, daysOfWeek: [1, 2] });
  await rsvp(ben, plan, 'accepted');
  for (const hours of [11, 24]) {
    app.clock.advance(hours * HOUR);
    await app.jobs.drain();
  }
  expect(await newsOf(await signInAgain(ben))).toEqual(['series_reminder 2027-03-02']);
});
