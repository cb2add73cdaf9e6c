import { expect } from 'vitest';
import { DAY } from '#core/time/instant.ts';
import { test as base } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { befriend, importBusy, signInAgain } from '#test/harness/people.ts';
import { host, poll, rsvp, SUNDAYS } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';

// These tests span weeks, so their people stay connected.
const test = base.extend({
  ana: async ({ app }, use) => use(await signInAgain(await app.signUp('Ana'))),
  chloe: async ({ app }, use) => use(await signInAgain(await app.signUp('Chloé'))),
});

const change = (person, { id }, changes) => person.must.put(`/api/rhythms/${id}`, changes);
const rhythmsOf = (person) => person.must.get('/api/rhythms');
const isDue = async (person) => (await rhythmsOf(person))[0].isDue;
const on = (date) => ({ startDate: date, endDate: date });

async function reminders(person) {
  const { notifications } = await person.must.get('/api/notifications');
  return notifications.filter(({ kind }) => kind.endsWith('_rhythm'));
}

/** Lets days pass, and gives the text of each reminder that came, as someone who reads them every day would see. */
async function live(app, person, days) {
  const bodies = [];
  for (let day = 0; day < days; day++) {
    app.clock.advance(DAY);
    await app.jobs.drain();
    for (const { body, isRead } of await reminders(person)) if (!isRead) bodies.push(body);
    await person.must.post('/api/notifications/read');
  }
  return bodies;
}

test('a rhythm falls due after our last plan, tells me once, and again only after we have met', async ({
  app,
  ana,
  chloe,
}) => {
  await rsvp(chloe, await host(ana, [chloe]), 'accepted');
  await Promise.all([importBusy(ana, []), importBusy(chloe, [])]);
  await change(ana, chloe, { pace: 'week' });
  expect(await rhythmsOf(ana)).toMatchObject([{ id: chloe.id, pace: 'week', hasPlan: true, isDue: false }]);
  expect(await live(app, ana, 8)).toEqual([]);
  expect(await ana.must.get('/api/meetups')).toEqual([]);

  expect(await live(app, ana, 10)).toEqual(['It’s been a while since you met Chloé. Find a time?']);
  expect(await ana.must.get('/api/meetups')).toMatchObject([
    { id: chloe.id, isDue: true, lastMetAt: '2027-03-02T20:00:00Z', proposal: { date: '2027-03-19', free: 2 } },
  ]);

  await rsvp(chloe, await host(ana, [chloe], on('2027-03-21')), 'accepted');
  expect([await isDue(ana), await live(app, ana, 8), await reminders(ana)]).toEqual([false, [], []]);
  expect(await live(app, ana, 5)).toHaveLength(1);
});

test('a rhythm is private, and sends nothing by itself', async ({ app, ana, chloe }) => {
  await befriend(ana, chloe);
  const reads = ['/api/rhythms', '/api/meetups', '/api/notifications', '/api/events', '/api/conversations'];
  const seen = () => Promise.all([...reads, `/api/friends/${ana.id}`].map((path) => chloe.must.get(path)));
  const [before, socket] = [await seen(), await connect(chloe)];
  await socket.take('refresh');
  await change(ana, chloe, { pace: 'month' });
  expect(await socket.take('refresh')).toEqual([]);
  expect(await live(app, ana, 2)).toHaveLength(1);
  expect(await seen()).toEqual(before);
});

test('with no common time known, a due rhythm is still listed, and promises none', async ({ ana, chloe }) => {
  await befriend(ana, chloe);
  await change(ana, chloe, { pace: 'month' });
  expect(await ana.must.get('/api/meetups')).toMatchObject([{ id: chloe.id, isDue: true, proposal: null }]);
});

test('a snooze hides even a close friend for two weeks, and brings no second notification', async ({
  app,
  ana,
  chloe,
}) => {
  await befriend(ana, chloe);
  await ana.must.put(`/api/friends/${chloe.id}`, { label: 'close_friend' });
  await Promise.all([importBusy(ana, []), importBusy(chloe, [])]);
  await change(ana, chloe, { pace: 'month' });
  expect(await live(app, ana, 2)).toHaveLength(1);
  await change(ana, chloe, { isSnoozed: true });
  expect([await ana.must.get('/api/meetups'), await reminders(ana)]).toEqual([[], []]);
  expect((await rhythmsOf(ana))[0].snoozedUntil).toMatch(/^2027-03-17/);
  expect([await live(app, ana, 13), await isDue(ana)]).toEqual([[], false]);
  expect([await live(app, ana, 3), await isDue(ana)]).toEqual([[], true]);
});

test('meeting with no plan here counts once I say so, and I can take that back', async ({ ana, chloe }) => {
  await befriend(ana, chloe);
  await change(ana, chloe, { pace: 'month', metAt: '2030-01-01T00:00:00Z' });
  expect(await rhythmsOf(ana)).toMatchObject([{ isDue: false, lastMetAt: expect.stringMatching(/^2027-03-01/) }]);
  await change(ana, chloe, { metAt: null });
  expect(await isDue(ana)).toBe(true);
});

test('a poll holds a rhythm back, unless they said no or it is called off', async ({ ana, chloe }) => {
  const asked = await poll(ana, [chloe]);
  await change(ana, chloe, { pace: 'month' });
  expect(await isDue(ana)).toBe(false);
  await ana.must.post(`${asked.path}/cancel`);
  const dinner = await host(ana, [chloe]);
  expect(await isDue(ana)).toBe(false);
  await rsvp(chloe, dinner, 'declined');
  expect(await isDue(ana)).toBe(true);
});

test('only the dates that we both went to count, and no plan that I am not in', async ({ app, ana, chloe }) => {
  const series = await host(ana, [chloe], { ...SUNDAYS, endDate: '2027-03-15' });
  await rsvp(chloe, series, 'accepted');
  await rsvp(chloe, series, 'declined', { date: '2027-03-14' });
  await host(ana, [chloe], on('2027-03-15'));
  await host(chloe, [], on('2027-03-25'));
  await change(ana, chloe, { pace: 'week' });
  app.clock.advance(16 * DAY);
  expect(await rhythmsOf(ana)).toMatchObject([{ lastMetAt: '2027-03-07T20:00:00Z', hasPlan: false, isDue: true }]);
});

test('a group has met if a plan was posted in it, or had most of its members', async ({ app, ana, ben, chloe }) => {
  const group = await groupChat(ana, ben, chloe, await app.signUp('Dev'));
  const hold = async (date, friends, details = {}) => {
    const plan = await host(ana, friends, { ...on(date), ...details });
    for (const friend of friends) await rsvp(friend, plan, 'accepted');
  };
  await hold('2027-03-02', [ben], { conversationId: group.id });
  await hold('2027-03-04', [ben, chloe]);
  await hold('2027-03-06', [ben]);
  await change(ana, group, { pace: 'week' });
  const lastMetIn = async (days) => {
    app.clock.advance(days * DAY);
    return (await rhythmsOf(ana))[0].lastMetAt.slice(0, 10);
  };
  expect([await lastMetIn(2), await lastMetIn(5)]).toEqual(['2027-03-02', '2027-03-04']);
  expect(await live(app, ana, 8)).toEqual(['It’s been a while since “Climbers” met. Find a time?']);
});

test('several due rhythms tell me one a day, and none if reminders are off', async ({ app, ana, ben, chloe }) => {
  for (const friend of [ben, chloe, await app.signUp('Dev')]) {
    await befriend(ana, friend);
    await change(ana, friend, { pace: 'month' });
  }
  expect([(await live(app, ana, 2)).length, (await live(app, ana, 1)).length]).toEqual([1, 1]);
  await ana.must.put('/api/notifications/preferences', { calendarReminders: false });
  expect(await live(app, ana, 3)).toEqual([]);
});

test('a rhythm needs a friend or a group of mine, and ends when that does', async ({ ana, ben, chloe }) => {
  expect((await ana.put(`/api/rhythms/${ben.id}`, { pace: 'month' })).status).toBe(404);
  const group = await groupChat(ben, ana, chloe);
  expect((await ana.put(`/api/rhythms/${group.id}`, { isSnoozed: true })).status).toBe(404);
  for (const company of [ben, group]) await change(ana, company, { pace: 'month' });
  await ben.must.delete(`${group.group}/members/${ana.id}`);
  await ben.must.delete(`/api/friends/${ana.id}`);
  await befriend(ana, ben);
  await ben.must.post(`${group.group}/members`, { memberIds: [ana.id] });
  expect(await rhythmsOf(ana)).toEqual([]);
});
