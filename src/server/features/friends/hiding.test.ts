import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { groupChat, say } from '#test/harness/chat.ts';
import { befriend, importBusy } from '#test/harness/people.ts';

const RANGE = 'from=2027-03-02T00:00:00Z&to=2027-03-03T00:00:00Z';
const look = (viewer, owner) => viewer.get(`/api/availability/${owner.id}?${RANGE}`);
const seesFreeTime = async (viewer, owner) => (await look(viewer, owner)).text.includes('"available"');

/** Ben and Chloé are Ana's friends, but not each other's. Ben shares his calendar with their group. */
async function shareInGroup(ana, ben, ...others) {
  const { chat } = await groupChat(ana, ben, ...others);
  await ben.must.put(chat, { sharing: 'exact' });
  return chat;
}

test('hidden from one member, I look as I did with no calendar, and nothing else changes', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const dev = await app.signUp('Dev');
  const chat = await shareInGroup(ana, ben, chloe, dev);
  const withNoCalendar = (await look(chloe, ben)).text;
  await importBusy(ben, []);
  expect(await seesFreeTime(chloe, ben)).toBe(true);

  for (const _ of [1, 2]) await ben.must.put(`/api/hidden-from/${chloe.id}`);
  expect((await look(chloe, ben)).text).toBe(withNoCalendar);
  expect(await seesFreeTime(dev, ben)).toBe(true);
  expect(await ben.must.get(`/api/view-as/${chloe.id}?${RANGE}`)).toMatchObject({
    level: 'nothing',
    seesReceipts: true,
  });
  expect(await ben.must.get('/api/hidden-from')).toMatchObject([{ id: chloe.id, firstName: 'Chloé' }]);
  expect(await chloe.must.get('/api/hidden-from')).toEqual([]);
  await say(chloe, chat, 'Still here');
  expect((await ben.must.get(chat)).unreadCount).toBe(1);

  await ben.must.delete(`/api/hidden-from/${chloe.id}`);
  expect(await seesFreeTime(chloe, ben)).toBe(true);
});

test('my invite link is no way round it: the friendship starts at nothing', async ({ ana, ben, chloe }) => {
  await shareInGroup(ana, ben, chloe);
  await importBusy(ben, []);
  await ben.must.put(`/api/hidden-from/${chloe.id}`);
  const token = new URL((await ben.must.get('/api/invite-link')).url).searchParams.get('token');
  await chloe.must.put(`/api/received-invites/${ben.id}`, { token });
  await chloe.must.post(`/api/received-invites/${ben.id}/accept`);
  await ben.must.put('/api/invite-link', { sharing: 'exact' });

  expect(await ben.must.get(`/api/friends/${chloe.id}`)).toMatchObject({ sharing: 'nothing' });
  expect(await seesFreeTime(chloe, ben)).toBe(false);
  expect(await ben.must.get('/api/hidden-from')).toEqual([]);
  expect(await chloe.must.get(`/api/friends/${ben.id}`)).toMatchObject({ sharing: 'exact' });
});

test('hiding from someone who has just become my friend sets their level', async ({ ana, ben }) => {
  await befriend(ana, ben);
  await importBusy(ana, []);
  await ana.must.put(`/api/hidden-from/${ben.id}`);
  expect(await seesFreeTime(ben, ana)).toBe(false);
  expect((await ana.put(`/api/hidden-from/${ana.id}`)).body.code).toBe('not_on_yourself');
});
