import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { groupChat, say } from '#test/harness/chat.ts';
import { befriend, signInAgain } from '#test/harness/people.ts';
import { host, rsvp } from '#test/harness/plans.ts';

const chatOf = async (person, { path }) => (await person.must.post(`${path}/chat`)).conversationId;
const kindsOf = async (person) => (await person.must.get('/api/conversations')).map(({ kind }) => kind);

test('a plan made in a group talks there, even if only some of the group are invited', async ({ ana, ben, chloe }) => {
  const { id: conversationId } = await groupChat(ana, ben, chloe);
  const plan = await host(ana, [ben], { conversationId });
  expect([await chatOf(ana, plan), await chatOf(ben, plan)]).toEqual([conversationId, conversationId]);
  expect(await kindsOf(ben)).toEqual(['group']);
});

test('a plan made in a direct chat talks there while the two are friends', async ({ ana, ben }) => {
  await befriend(ana, ben);
  const { id: conversationId } = await ana.must.post('/api/conversations', { friendId: ben.id });
  const plan = await host(ana, [], { conversationId });
  await ben.must.post(`${plan.path}/join`);
  expect(await chatOf(ben, plan)).toBe(conversationId);
  await ana.must.delete(`/api/friends/${ben.id}`);
  expect(await chatOf(ben, plan)).not.toBe(conversationId);
});

test('it has its own chat while someone who may come is outside the group', async ({ ana, ben, chloe }) => {
  const { id: conversationId } = await groupChat(ana, ben);
  const plan = await host(ana, [ben, chloe], { conversationId });
  const own = await chatOf(ana, plan);
  expect(await chloe.must.get(`/api/conversations/${own}`)).toMatchObject({ kind: 'event', memberCount: 3 });
  await rsvp(chloe, plan, 'declined');
  expect([await chatOf(ana, plan), await chatOf(chloe, plan)]).toEqual([conversationId, own]);
  await say(chloe, `/api/conversations/${own}`, 'Sorry, all');
  expect(await chatOf(ana, plan)).toBe(own);
});

test('someone who left the group is never led into it', async ({ ana, ben, chloe }) => {
  const { id: conversationId, group } = await groupChat(ana, ben, chloe);
  const plan = await host(ana, [ben, chloe], { conversationId });
  await ana.must.delete(`${group}/members/${chloe.id}`);
  const own = await chatOf(chloe, plan);
  expect(own).not.toBe(conversationId);
  expect(await chatOf(ben, plan)).toBe(own);
});

test('a card tells those who are not in the plan its present title, and whether they can join', async ({
  ana,
  ben,
  chloe,
}) => {
  const { id: conversationId } = await groupChat(ana, ben, chloe);
  const { path, people } = await host(ana, [ben], { conversationId });
  await ana.must.put(path, { title: 'Supper' });
  expect(await chloe.must.get(`${path}/card`)).toEqual({ title: 'Supper', entry: 'open' });
  await ana.must.delete(`${path}/people/${people.find(({ isMe }) => !isMe).id}`);
  expect((await ben.must.get(`${path}/card`)).entry).toBe('removed');
  await ana.must.post(`${path}/cancel`);
  expect((await chloe.must.get(`${path}/card`)).entry).toBe('cancelled');
  await ana.must.delete(path);
  expect((await chloe.get(`${path}/card`)).status).toBe(404);
});

test('a card says when a plan takes no more answers, and when it is over', async ({ app, ana, ben }) => {
  const { id: conversationId } = await groupChat(ana, ben);
  const { path, occurrences } = await host(ana, [], { conversationId, deadline: '2027-03-01T12:00:00Z' });
  const entryAt = async (moment) => {
    app.clock.advance(Date.parse(moment) - app.clock.now());
    const { must } = await signInAgain(ben);
    return (await must.get(`${path}/card`)).entry;
  };
  expect([await entryAt('2027-03-01T12:00:00Z'), await entryAt(occurrences[0].end)]).toEqual(['closed', 'over']);
});

test('the message that holds a card takes the plan’s new title, and is not marked as edited', async ({ ana, ben }) => {
  const { id: conversationId } = await groupChat(ana, ben);
  const { path } = await host(ana, [ben], { conversationId });
  await ana.must.put(path, { title: 'Supper' });
  const [{ lastMessage }] = await ben.must.get('/api/conversations');
  expect(lastMessage).toMatchObject({ content: 'Supper', editedAt: null });
});
