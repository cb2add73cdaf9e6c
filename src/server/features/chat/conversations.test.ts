import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { directChat, groupChat, readUpTo, say } from '#test/harness/chat.ts';
import { befriend } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';

test('the list has the newest activity first, with previews and only what others wrote as unread', async ({
  ana,
  ben,
  chloe,
}) => {
  const [direct, { chat, group }] = [await directChat(ben, chloe), await groupChat(ana, ben)];
  for (const person of [ana, ben, ana]) await say(person, chat, 'Hello');
  await ana.must.put(group, { name: 'Hikers' });
  await say(chloe, direct, 'Latest');
  expect(await ben.must.get('/api/conversations')).toMatchObject([
    { friend: { firstName: 'Chloé' }, unreadCount: 1, lastMessage: { content: 'Latest' } },
    { name: 'Hikers', unreadCount: 2, lastMessage: { content: 'Hikers', notice: { type: 'renamed' } } },
  ]);
  await readUpTo(ben, chat, 2);
  expect(await ben.must.get(chat)).toMatchObject({ unreadCount: 1, readSeq: 2 });
});

test('a new member sees nothing from before joining: not in history, changes, frames, quotes or search', async ({
  ana,
  ben,
  chloe,
}) => {
  const { chat, group } = await groupChat(ana, ben);
  await say(ana, chat, 'Surprise party');
  await befriend(ben, chloe);
  const socket = await connect(chloe);
  await ben.must.post(`${group}/members`, { memberIds: [chloe.id] });
  await ana.must.put(`${chat}/messages/1`, { content: 'Surprise party, Friday' });
  await say(ben, chat, 'Agreed', { replyTo: 1 });
  const paths = [
    chat,
    `${chat}/messages`,
    `${chat}/messages?after=0`,
    `${chat}/messages?before=2`,
    `${chat}/changes?since=0`,
    '/api/messages/search?q=party',
  ];
  const seen = JSON.stringify([await Promise.all(paths.map((path) => chloe.must.get(path))), await socket.settle()]);
  expect(seen).toContain('Agreed');
  expect(seen).not.toContain('Surprise');
  expect((await chloe.put(`${chat}/messages/1/reaction`, { emoji: '👀' })).status).toBe(404);
  expect((await chloe.must.get(`${chat}/messages`)).messages[0].notice).toMatchObject({
    type: 'added',
    people: [{ id: chloe.id }],
  });
});

test('each change to a group leaves one notice, in the name of whoever made it', async ({ ana, ben, chloe }) => {
  const { chat, group } = await groupChat(ana, ben);
  await befriend(ben, chloe);
  for (const _ of ['once', 'again']) {
    await ben.must.post(`${group}/members`, { memberIds: [chloe.id] });
    await chloe.must.put(group, { name: 'Hikers' });
  }
  await ana.must.delete(`${group}/members/${chloe.id}`);
  await ben.must.delete(`${group}/members/${ben.id}`);
  expect((await ana.must.get(`${chat}/messages`)).messages).toMatchObject([
    { sender: { id: ben.id }, notice: { type: 'added', people: [{ id: chloe.id }] } },
    { sender: { id: chloe.id }, notice: { type: 'renamed' }, content: 'Hikers' },
    { sender: { id: ana.id }, notice: { type: 'removed', people: [{ id: chloe.id }] } },
    { sender: { id: ben.id }, notice: { type: 'left' } },
  ]);
});

test('receipts only rise, stop at the last message, and reach the writer and my other devices', async ({
  ana,
  ben,
  chloe,
}) => {
  const { id, chat } = await groupChat(ana, ben, chloe);
  const [writer, reader, bystander] = await Promise.all([ana, ben, chloe].map(connect));
  for (const content of ['One', 'Two']) await say(ana, chat, content);
  await readUpTo(ben, chat, 99, 'delivered');
  for (const seq of [1, 0]) await readUpTo(ben, chat, seq);
  const receipt = (seq) => [{ conversationId: id, userId: ben.id, seq }];
  expect(await writer.take('message_delivery_status_update')).toEqual(receipt(2));
  for (const socket of [writer, reader]) expect(await socket.take('message_read_status_update')).toEqual(receipt(1));
  expect(await bystander.take('message_read_status_update')).toEqual([]);
  expect((await ana.must.get(chat)).members.find((member) => member.id === ben.id)).toMatchObject({
    deliveredSeq: 2,
    readSeq: 1,
  });
});
