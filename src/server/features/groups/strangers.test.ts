import { expect } from 'vitest';
import { DAY } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { linkedGroup } from '#test/harness/chat.ts';
import { importBusy, signInAgain } from '#test/harness/people.ts';
import { eveningOf, host, rsvp } from '#test/harness/plans.ts';

const RANGE = { from: '2027-03-02T00:00:00Z', to: '2027-03-05T00:00:00Z' };

test('members who are not friends do together all that a group does', async ({ ana, ben, chloe }) => {
  const { id, join } = await linkedGroup(ana);
  for (const person of [ana, ben, chloe]) {
    await importBusy(person, []);
    await person.must.post(join, { sharing: 'slots' });
  }
  const asked = { ...RANGE, minutes: 60, userIds: [ana.id, ben.id], conversationId: id };
  const [best] = (await chloe.must.post('/api/suggestions', asked)).suggestions;
  expect(best.people.map(({ status }) => status)).toEqual(Array(3).fill('available'));
  await chloe.must.put(`/api/rhythms/${id}`, { pace: 'week' });
  expect(await chloe.must.get('/api/meetups')).toMatchObject([{ id, proposal: { free: 3 } }]);

  const idea = await ben.must.post('/api/ideas', { category: 'games', title: 'Tarot', groupId: id, minPeople: 2 });
  await chloe.must.put(`/api/ideas/${idea.id}/interest`, { interest: 'want' });
  expect(await chloe.must.get('/api/ideas/matches')).toMatchObject([{ idea: { id: idea.id } }]);

  const poll = await ben.must.post('/api/polls', {
    title: 'Drinks',
    options: [3, 4].map(eveningOf),
    conversationId: id,
  });
  expect(poll.people).toHaveLength(3);
  expect((await rsvp(ana, await host(chloe, [ana], { conversationId: id }), 'accepted')).status).toBe(200);
  expect((await chloe.must.post('/api/friend-requests', { userId: ben.id })).status).toBe('pending');
});

test('a newcomer is offered the plans that were posted before they came', async ({ app, ana, ben, chloe }) => {
  const { id, group, join } = await linkedGroup(ana, chloe);
  const post = (by, title, more?) => host(by, [], { title, conversationId: id, ...more });
  const dinner = await post(ana, 'Dinner');
  await post(ana, 'Hike', { startDate: '2027-03-09', endDate: '2027-03-09' });
  await post(chloe, 'Not for Ben');
  await ana.must.post(`${(await post(ana, 'Off')).path}/cancel`);
  await chloe.must.put(`/api/blocks/${ben.id}`);
  await ben.must.post(join);
  await post(ana, 'Later', { inviteeIds: [chloe.id] });
  const missed = async () => (await ben.must.get(`${group}/missed-plans`)).map(({ title }) => title);
  expect(await missed()).toEqual(['Dinner', 'Hike']);
  await ben.must.post(`${dinner.path}/join`);
  expect(await missed()).toEqual(['Hike']);
  app.clock.advance(10 * DAY);
  expect(await (await signInAgain(ben)).must.get(`${group}/missed-plans`)).toEqual([]);
});
