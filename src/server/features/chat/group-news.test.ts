import { expect } from 'vitest';
import { SECOND } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { groupChat, openToNewcomers, readUpTo, say } from '#test/harness/chat.ts';

const unreadAbout = async (person, id) =>
  (await person.must.get('/api/notifications')).notifications.filter((one) => !one.isRead && one.path.includes(id));
const kindsAbout = async (person, id) => (await unreadAbout(person, id)).map(({ kind }) => kind).sort();

test('reading a group marks the news of my place in it as read, but not what still asks something of me', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const { id, chat, group } = await groupChat(ana, ben);
  const other = await ana.must.post('/api/groups', { name: 'Other', memberIds: [ben.id] });
  await readUpTo(ben, chat, 0, 'delivered');
  expect(await kindsAbout(ben, id)).toEqual(['group_joined']);
  await readUpTo(ben, chat, 0);
  expect([await kindsAbout(ben, id), await kindsAbout(ben, other.id)]).toEqual([[], ['group_joined']]);

  await ben.must.put(chat, { sharing: 'slots' });
  await ana.must.put(`${group}/members/${ben.id}`, { isOrganiser: true });
  await say(ana, chat, 'I am opening the link');
  await chloe.must.post(await openToNewcomers(ana, group, { needsApproval: true }));
  app.clock.advance(SECOND);
  expect(await kindsAbout(ben, id)).toEqual(['group_link_opened', 'group_organiser', 'join_request']);
  await readUpTo(ben, chat, 1);
  expect(await kindsAbout(ben, id)).toEqual(['group_link_opened', 'join_request']);
  await readUpTo(ben, chat, 2);
  expect(await kindsAbout(ben, id)).toEqual(['join_request']);
});

const PARTINGS = {
  leaves: (ana, group) => ana.must.delete(`${group}/members/${ana.id}`),
  'deletes their account': (ana) => ana.must.delete('/api/account', { confirmation: 'DELETE' }),
};

for (const [how, part] of Object.entries(PARTINGS)) {
  test(`when the creator ${how}, the thread names the heir, who is notified`, async ({ ana, ben, chloe }) => {
    const { id, chat, group } = await groupChat(ana, ben, chloe);
    await ana.must.put(`${group}/members/${chloe.id}`, { isOrganiser: true });
    for (const member of [ben, chloe]) await readUpTo(member, chat, 0);
    await part(ana, group);
    expect(await ben.must.get(chat)).toMatchObject({
      creatorId: chloe.id,
      lastMessage: { news: 'inherited', sender: { id: chloe.id }, notice: null, content: 'Now runs this group.' },
    });
    expect(await unreadAbout(chloe, id)).toMatchObject([
      { title: 'You now run a group', body: 'The person who ran “Climbers” has left, and it is now yours.' },
    ]);
    expect(await unreadAbout(ben, id)).toEqual([]);

    await ben.must.delete(`${group}/members/${ben.id}`);
    expect((await chloe.must.get(chat)).lastMessage.notice).toMatchObject({ type: 'left' });
  });
}
