import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { groupChat, openToNewcomers } from '#test/harness/chat.ts';
import { up } from './025-group-links.ts';

const ADDED = {
  conversations: ['emoji', 'cover', 'photoId', 'linkToken', 'linkMakerId', 'needsApproval'],
  members: ['isOrganiser', 'hasChosenSharing'],
};

test('an upgrade remembers who was removed, and who has chosen what to share', async ({ app, ana, ben, chloe }) => {
  const dev = await app.signUp('Dev');
  const { chat, group } = await groupChat(ana, ben, chloe, dev);
  await dev.must.put(chat, { sharing: 'slots' });
  for (const { id } of [ben, chloe]) await ana.must.delete(`${group}/members/${id}`);
  await ana.must.post(`${group}/members`, { memberIds: [chloe.id] });
  await chloe.must.delete(`${group}/members/${chloe.id}`);
  const { db } = app.ctx;
  for (const table of ['groupRemovals', 'joinRequests']) await db.schema.dropTable(table).execute();
  for (const index of ['Link', 'Photo', 'LinkMaker']) await db.schema.dropIndex(`conversationsBy${index}`).execute();
  await db.schema.dropIndex('eventsByConversation').execute();
  for (const [table, columns] of Object.entries(ADDED))
    for (const column of columns) await db.schema.alterTable(table).dropColumn(column).execute();
  await up(db);

  const join = await openToNewcomers(ana, group);
  expect([(await ben.post(join)).status, (await chloe.post(join)).status]).toEqual([404, 200]);
  const hasChosen = async (person) => (await person.must.get(chat)).hasChosenSharing;
  expect([await hasChosen(ana), await hasChosen(dev)]).toEqual([false, true]);
});
