import { expect } from 'vitest';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { directChat, groupChat, readUpTo, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { befriend } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';

test('a group needs a name and a friend, and a retry makes no second one', async ({ ana, ben, chloe }) => {
  await befriend(ana, ben);
  const create = (changes) =>
    ana.post('/api/groups', { name: 'Trip', memberIds: [ben.id], clientId: 'once', ...changes });
  for (const change of [{ name: ' ' }, { memberIds: [] }, { memberIds: [ana.id] }, { memberIds: [ben.id, chloe.id] }]) {
    expect(Object.keys((await create(change)).body.fields)).toEqual(Object.keys(change));
  }
  await Promise.all([create(), create()]);
  expect(await ben.must.get('/api/groups')).toMatchObject([{ name: 'Trip', memberCount: 2, creatorId: ana.id }]);
});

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

test('only the creator removes, and the removed member stops receiving at once', async ({ ana, ben, chloe }) => {
  const { id, chat, group } = await groupChat(ana, ben, chloe);
  const socket = await connect(chloe);
  expect((await ben.delete(`${group}/members/${chloe.id}`)).body.code).toBe('creator_only');
  await ana.must.delete(`${group}/members/${chloe.id}`);
  await say(ben, chat, 'Without her');
  expect(await socket.take('refresh_conversations')).toEqual([{ conversationId: id }]);
  expect(await socket.take('new_message')).toEqual([]);
  expect((await chloe.get(`${chat}/messages`)).status).toBe(404);
});

test('only the creator deletes, and the role passes on when they leave', async ({ app, ana, ben, chloe }) => {
  const { id, chat, group } = await groupChat(ana, ben);
  await befriend(ana, chloe);
  await ana.must.post(`${group}/members`, { memberIds: [chloe.id] });
  await say(chloe, chat, '', { photoId: (await upload(chloe, await phonePhoto())).body.id });
  expect((await ben.delete(group)).status).toBe(403);
  await ana.must.delete(`${group}/members/${ana.id}`);
  expect(await chloe.must.get(chat)).toMatchObject({ creatorId: ben.id, memberCount: 2 });
  await ben.must.delete(group);
  expect(await dumpDatabase(app)).not.toContain(id);
  expect(await app.ctx.db.selectFrom('images').select('id').execute()).toEqual([]);
});

test('a group goes with its last member, even when all leave at once', async ({ app, ana, ben }) => {
  const { id, group } = await groupChat(ana, ben);
  await Promise.all([ana, ben].map((person) => person.must.delete(`${group}/members/${person.id}`)));
  expect(await dumpDatabase(app)).not.toContain(id);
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
