import { expect } from 'vitest';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { groupChat, say } from '#test/harness/chat.ts';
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

test('only the creator removes, and the removed member stops receiving at once', async ({ ana, ben, chloe }) => {
  const { id, chat, group } = await groupChat(ana, ben, chloe);
  const socket = await connect(chloe);
  expect((await ben.delete(`${group}/members/${chloe.id}`)).body).toEqual({
    code: 'creator_only',
    message: 'Only the group’s organisers may do this.',
  });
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
  expect(await ben.delete(group)).toMatchObject({
    status: 403,
    body: { message: 'Only the creator of the group may do this.' },
  });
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
