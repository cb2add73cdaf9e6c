import { expect } from 'vitest';
import { MAX_PINS } from '#contract/limits.ts';
import { HOUR, SECOND } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { directChat, groupChat, say } from '#test/harness/chat.ts';
import { befriend } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';

const pin = (person, chat, seq, isPinned = true) => person.put(`${chat}/messages/${seq}/pin`, { isPinned });
const pinsOf = async (person, chat) => ((await person.must.get(chat)).pins ?? []).map(({ content }) => content);
const linesOf = async (person, chat) =>
  (await person.must.get(`${chat}/messages`)).messages.filter(({ news }) => news === 'pinned');

test('any member pins and unpins, everyone hears, and an older client sees a reply', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const { chat } = await groupChat(ana, ben, chloe);
  await say(ana, chat, 'Door code 4521');
  await say(ana, chat, 'Bring a towel');
  const socket = await connect(chloe);
  const { body: pinned } = await pin(ben, chat, 2);
  expect(pinned).toMatchObject({ seq: 2, rev: 3, pinnedAt: expect.any(String) });
  expect(await socket.take('message_updated')).toEqual([pinned]);
  expect(await linesOf(chloe, chat)).toMatchObject([
    { sender: { id: ben.id }, replyTo: 2, notice: null, content: '📌 Pinned this message.' },
  ]);
  expect((await chloe.must.get(chat)).unreadCount).toBe(2);

  app.clock.advance(SECOND);
  await pin(chloe, chat, 1);
  expect(await pinsOf(ana, chat)).toEqual(['Door code 4521', 'Bring a towel']);
  expect((await pin(ana, chat, 2, false)).body).not.toHaveProperty('pinnedAt');
  expect(await pinsOf(ben, chat)).toEqual(['Door code 4521']);
});

test('retries, two devices and quick toggles leave one line', async ({ app, ana, ben }) => {
  const chat = await directChat(ana, ben);
  await say(ana, chat, 'Here');
  const [first, second] = await Promise.all([pin(ana, chat, 1), pin(ana, chat, 1), pin(ben, chat, 1)]);
  expect(second.body).toEqual(first.body);
  for (const isPinned of [false, true, false, true, false]) await pin(ben, chat, 1, isPinned);
  expect(await linesOf(ana, chat)).toHaveLength(1);
  app.clock.advance(HOUR);
  await pin(ben, chat, 1);
  expect(await linesOf(ana, chat)).toHaveLength(2);
});

test('the limit holds in a race, and a newcomer neither sees nor is held back by earlier pins', async ({
  ana,
  ben,
  chloe,
}) => {
  const { chat, group } = await groupChat(ana, ben);
  const seqs = Array.from({ length: MAX_PINS + 1 }, (_, index) => index + 1);
  for (const seq of seqs) await say(ana, chat, `Secret ${seq}`);
  const replies = await Promise.all(seqs.map((seq) => pin(seq % 2 ? ana : ben, chat, seq)));
  expect(replies.filter(({ status }) => status !== 200).map(({ body }) => body)).toMatchObject([
    { code: 'too_many_pins', message: 'You can pin up to 10 messages in a chat. Unpin some to make room.' },
  ]);

  await befriend(ana, chloe);
  await ana.must.post(`${group}/members`, { memberIds: [chloe.id] });
  const socket = await connect(chloe);
  const { seq: old } = (await ana.must.get(chat)).pins[0];
  await pin(ana, chat, old, false);
  await pin(ana, chat, old);
  expect(await socket.take('message_updated')).toEqual([]);
  expect(await pinsOf(chloe, chat)).toEqual([]);
  expect((await pin(chloe, chat, old, false)).status).toBe(404);
  await pin(chloe, chat, (await say(chloe, chat, 'Mine')).seq);
  expect(await pinsOf(chloe, chat)).toEqual(['Mine']);
  expect(await pinsOf(ben, chat)).toHaveLength(MAX_PINS + 1);
});

test('a pin goes with its message or its author, and a former friend can change none', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  await say(ana, chat, 'Deleted');
  await say(ben, chat, 'Erased');
  await say(ana, chat, 'Kept');
  for (const seq of [1, 2, 3]) await pin(ana, chat, seq);
  expect(await ana.must.delete(`${chat}/messages/1`)).not.toHaveProperty('pinnedAt');
  for (const tombstoneOrLine of [1, 4])
    expect((await pin(ana, chat, tombstoneOrLine)).body).not.toHaveProperty('pinnedAt');
  await ana.must.delete(`/api/friends/${ben.id}`);
  expect((await pin(ben, chat, 3, false)).body.code).toBe('conversation_closed');
  await ben.must.delete('/api/account', { confirmation: 'DELETE' });
  expect(await pinsOf(ana, chat)).toEqual(['Kept']);
});

test('the list of plans names the chat in which each was posted, only to its members', async ({ ana, ben, chloe }) => {
  const { id } = await groupChat(ana, ben);
  await befriend(ana, chloe);
  await host(ana, [ben, chloe], { conversationId: id });
  expect(await ben.must.get('/api/events')).toMatchObject([{ conversationId: id }]);
  expect(await chloe.must.get('/api/events')).toMatchObject([{ conversationId: null }]);
});
