import { expect } from 'vitest';
import { accessFriendship } from '#server/features/friends/access.ts';
import { block } from '#server/features/friends/block-actions.ts';
import { unfriend } from '#server/features/friends/friendship-actions.ts';
import { accessGroup } from '#server/features/groups/access.ts';
import { removeMember } from '#server/features/groups/actions.ts';
import { test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { overlap } from '#test/harness/overlap.ts';
import { eraseFromIdeas } from './actions.ts';

/** Ana's open invitation for a group, which Ben wants and brings tea to. */
async function invite(ana, ben, groupId) {
  const details = { title: 'Reading', place: 'Rue Oberkampf', items: ['Tea'], openUntil: '2027-03-01T12:00:00Z' };
  const path = `/api/ideas/${(await ana.must.post('/api/ideas', { category: 'others', groupId, ...details })).id}`;
  await ben.must.put(`${path}/interest`, { interest: 'want' });
  await ben.must.put(`${path}/claims`, { name: 'Tea', isClaimed: true });
  expect((await ben.get('/api/notifications')).text).toContain('Oberkampf');
  return path;
}

async function expectForgotten(ana, ben, path) {
  expect(await ana.must.get(path)).toMatchObject({
    interests: [{ person: { id: ana.id } }],
    items: [{ isClaimed: false }],
  });
  expect((await ben.get('/api/notifications')).text).not.toContain('Oberkampf');
}

test.for(['', '/members/:me'])(
  'an idea becomes its author’s alone after DELETE /api/groups/:id%s',
  async (rest, { ana, ben }) => {
    const { id, group } = await groupChat(ana, ben);
    const path = await invite(ana, ben, id);
    await ana.must.delete(group + rest.replace(':me', ana.id));
    await expectForgotten(ana, ben, path);
    expect(await ana.must.get(path)).toMatchObject({ audience: 'me', groupId: null });
  },
);

test('blocking a member of a group who is no friend parts us from each other’s ideas', async ({ ana, ben, chloe }) => {
  const path = await invite(ana, ben, (await groupChat(chloe, ana, ben)).id);
  await ana.must.put(`/api/blocks/${ben.id}`);
  await expectForgotten(ana, ben, path);
});

const PARTINGS = {
  unfriending: async (ctx, ana, ben) => unfriend(ctx, await accessFriendship(ctx, ana, ben.id)),
  blocking: block,
  erasing: eraseFromIdeas,
  leaving: async (ctx, _, ben, groupId) => removeMember(ctx, await accessGroup(ctx, ben, groupId), ben.id),
};

test.for(Object.keys(PARTINGS))('an answer sent while %s does not outlive it', async (how, { app, ana, ben }) => {
  const { id } = await groupChat(ana, ben);
  const groupId = how === 'unfriending' ? undefined : id;
  const path = `/api/ideas/${(await ana.must.post('/api/ideas', { category: 'others', title: 'Reading', groupId })).id}`;
  const answer = () => ben.put(`${path}/interest`, { interest: 'want' });
  expect((await overlap(app, (ctx) => PARTINGS[how](ctx, ana, ben, id), answer)).status).toBe(404);
});

test.for(['made for', 'moved to'])(
  'an idea %s a group that I am leaving does not stay in it',
  async (how, { app, ana, ben }) => {
    const { id: groupId } = await groupChat(ana, ben);
    const details = { category: 'others', title: 'Reading' };
    const { id } = await ben.must.post('/api/ideas', details);
    const send = () =>
      how === 'made for' ? ben.post('/api/ideas', { ...details, groupId }) : ben.put(`/api/ideas/${id}`, { groupId });
    expect((await overlap(app, (ctx) => PARTINGS.leaving(ctx, ana, ben, groupId), send)).status).toBe(404);
  },
);
