import { expect } from 'vitest';
import { test as base } from '#test/harness/api-test.ts';
import { DINNER, host, poll, rsvp, SUNDAYS, takeNews, votesOn } from '#test/harness/plans.ts';

/** Ben and Chloé have switched off all news of plans. In each test, only Ben is going. */
const test = base.extend({
  told: async ({ ben, chloe }, use) => {
    for (const person of [ben, chloe])
      await person.must.put('/api/notifications/preferences', { eventInvitations: false, recurringEvents: false });
    await use(async () => [await takeNews(ben), await takeNews(chloe)]);
  },
});

const LATER = { ...DINNER, title: undefined, startTime: '20:00' };
const oneDate = (path) => `${path}/dates/2027-03-14`;

test.for([
  ['a cancellation', DINNER, (ana, path) => ana.must.post(`${path}/cancel`), 'called off'],
  ['a deletion', DINNER, (ana, path) => ana.must.delete(path), 'called off'],
  ['a new time', DINNER, (ana, path) => ana.must.put(path, { timing: LATER }), 'is now'],
  ['a new place', DINNER, (ana, path) => ana.must.put(path, { location: 'The park' }), 'changed the details'],
  ['a lost seat', DINNER, (ana, path) => ana.must.put(path, { capacity: 1 }), 'waiting list'],
  ['a skipped date', SUNDAYS, (ana, path) => ana.must.put(oneDate(path), { isSkipped: true }), 'won’t take place'],
  [
    'a moved date',
    SUNDAYS,
    (ana, path) => ana.must.put(oneDate(path), { moveTo: LATER }),
    'was to be on Sunday 14 March',
  ],
  ['a new host', DINNER, (ana) => ana.must.delete('/api/account', { confirmation: 'DELETE' }), 'now yours'],
])(
  'whatever their preferences, someone who is going is told of %s',
  async ([, details, change, words], { ana, ben, chloe, told }) => {
    const plan = await host(ana, [ben, chloe], details);
    await rsvp(ben, plan, 'accepted');
    await change(ana, plan.path);
    expect(await told()).toEqual([[expect.stringContaining(words)], []]);
  },
);

test('a new title, or a date that they declined, stays switched off', async ({ ana, ben, told }) => {
  const { path } = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, { path }, 'maybe');
  await rsvp(ben, { path }, 'declined', { date: '2027-03-14' });
  await ana.must.put(path, { title: 'Chat' });
  await ana.must.put(oneDate(path), { isSkipped: true });
  expect(await told()).toEqual([[], []]);
});

test('someone who has not answered since a move still hears of the cancellation', async ({ ana, ben, chloe, told }) => {
  const plan = await host(ana, [ben, chloe]);
  await rsvp(ben, plan, 'accepted');
  await ana.must.put(plan.path, { timing: LATER });
  await ana.must.post(`${plan.path}/cancel`);
  await ana.must.delete(plan.path);
  expect(await told()).toEqual([['Ana called off “Dinner”.'], []]);
  expect((await ben.must.get('/api/notifications')).notifications[0].path).toBe('/events');
});

test('a voter is told when their yes becomes a booking', async ({ ana, ben, chloe, told }) => {
  const dinner = await poll(ana, [ben, chloe]);
  await ben.must.put(`${dinner.path}/votes`, votesOn(dinner, 'yes'));
  await ana.must.post(`${dinner.path}/pick`, { optionId: dinner.options[0].id });
  expect(await told()).toEqual([[expect.stringContaining('will take place on Thursday 4 March')], []]);
});
