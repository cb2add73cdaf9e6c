import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { directChat } from '#test/harness/chat.ts';
import { befriend } from '#test/harness/people.ts';
import { up } from './021-kept-profiles.ts';

test('pairs that parted before the upgrade keep the names that they saw then', async ({ app, ana, ben, chloe }) => {
  const [dev, eve] = [await app.signUp('Dev'), await app.signUp('Eve')];
  for (const friend of [ben, chloe, eve]) {
    await directChat(ana, friend);
    await ana.must.delete(`/api/friends/${friend.id}`);
  }
  await befriend(ana, eve);
  await ana.must.put(`/api/blocks/${dev.id}`);
  // Of the friendship with Chloé, only the chat is left.
  const { db } = app.ctx;
  await db
    .deleteFrom('removedFriends')
    .where((row) => row.or({ userId: chloe.id, removedId: chloe.id }))
    .execute();
  await db.schema.dropTable('keptProfiles').execute();
  await up(db);

  await ana.must.put('/api/profile', { firstName: 'Zoe', lastName: 'New', username: 'zoe_new' });
  const seenBy = async (viewer) =>
    (await viewer.must.get(`/api/view-as/${ana.id}?from=2027-03-02&to=2027-03-03`)).person.firstName;
  expect(await Promise.all([ben, chloe, dev, eve].map(seenBy))).toEqual(['Ana', 'Ana', 'Ana', 'Zoe']);
});
