import { expect } from 'vitest';
import { idOf, say } from '#test/harness/chat.ts';
import { test } from '#test/harness/full-life.ts';
import { befriend, makeAdmin } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';
import { afterEachStep } from '#test/harness/steps.ts';
import { openToldPages } from './told-pages.ts';

test('everyone whose pages a deletion changes is told', async ({ app, zelda, ana, ben, chloe }) => {
  // Eve is an admin. Fay has nothing left of Zelda but a notification and a message, in a group that Zelda has left.
  const [eve, fay] = [{ ...(await makeAdmin(app, await app.signUp('Eve'))), isAdmin: true }, await app.signUp('Fay')];
  await befriend(zelda, fay);
  const { id } = await zelda.must.post('/api/groups', { name: 'Choir', memberIds: [fay.id] });
  await say(zelda, `/api/conversations/${id}`, 'Ben sings too');
  for (const path of [`/api/groups/${id}/members/${zelda.id}`, `/api/friends/${fay.id}`]) await zelda.must.delete(path);

  const ideas = (await ana.must.get('/api/ideas')).map(({ id }) => id);
  const conversations = [id, idOf(zelda.chat), idOf(zelda.direct)];
  const ids = { people: [ana.id, zelda.id], conversations, events: [zelda.dinner.id], ideas };
  const { write } = await openToldPages([ana, ben, chloe, eve, fay], ids);
  const watched = await connect(eve);
  await write(zelda, 'DELETE /api/account', [], { confirmation: 'DELETE' });
  expect((await chloe.must.get('/api/friend-requests')).outgoing).toEqual([]);
  // The pages above leave out the admin's totals, which count the feedback and reports that went with the account.
  const kinds = (await watched.settle()).flatMap(({ topics = [] }) => topics.map(({ kind }) => kind));
  expect(kinds).toEqual(expect.arrayContaining(['feedback', 'reports']));
});

test('so is someone who sends a request while the erasure is under way', async ({ app, zelda }) => {
  const eve = await app.signUp('Eve');
  const socket = await connect(eve);
  let asking: Promise<unknown> | undefined;
  afterEachStep(app, () => (asking ??= eve.must.post('/api/friend-requests', { userId: zelda.id })));
  await zelda.must.delete('/api/account', { confirmation: 'DELETE' });
  expect((await socket.settle()).flatMap(({ topics = [] }) => topics)).toContainEqual({
    kind: 'profile',
    id: zelda.id,
  });
});
