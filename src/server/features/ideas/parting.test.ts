import { expect } from 'vitest';
import { test } from '../../../../test/harness/api-test.ts';
import { groupChat } from '../../../../test/harness/chat.ts';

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
