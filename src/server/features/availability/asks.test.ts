import { expect } from 'vitest';
import { DAY, HOUR } from '#core/time/instant.ts';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { groupChat, idOf } from '#test/harness/chat.ts';
import { befriend, importBusy, signInAgain } from '#test/harness/people.ts';

const ASKS = '/api/availability-asks';
const ask = (asker, people, groupId) => asker.must.post(ASKS, { userIds: people.map(({ id }) => id), groupId });
const asksTo = async (person) =>
  (await person.must.get('/api/notifications')).notifications.filter(({ kind }) => kind.endsWith('asks_availability'));

test('members who are not friends ask as one notification, which leads to the question', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const groupId = idOf((await groupChat(ana, ben, chloe)).chat);
  expect(await ask(ben, [chloe], groupId)).toEqual({ userIds: [chloe.id] });
  app.clock.advance(HOUR);
  await ask(ana, [chloe], groupId);
  expect(await asksTo(chloe)).toMatchObject([
    { body: expect.stringMatching(/^Ana and Ben would like to know/), path: `/messages/group/${groupId}?sharing=ask` },
  ]);
  await chloe.must.delete(`/api/groups/${groupId}/members/${chloe.id}`);
  expect(await asksTo(chloe)).toEqual([]);
});

test('I can ask a person once a week, however often I try, and the record then goes', async ({ app }) => {
  // This test spans a week, so its people stay connected.
  const [ana, chloe] = await Promise.all(['Ana', 'Chloé'].map(async (name) => signInAgain(await app.signUp(name))));
  await befriend(ana, chloe);
  await Promise.all([ask(ana, [chloe]), ask(ana, [chloe])]);
  await chloe.must.post('/api/notifications/read', {});
  app.clock.advance(7 * DAY - HOUR);
  await ask(ana, [chloe]);
  expect(await asksTo(chloe)).toMatchObject([{ isRead: true, path: `/view-as/${ana.id}` }]);

  app.clock.advance(2 * HOUR);
  await app.jobs.drain();
  expect(await ana.must.get(ASKS)).toEqual({ userIds: [] });
  expect(await dumpDatabase(app)).not.toContain('askedId');
  await ask(ana, [chloe]);
  expect(await asksTo(chloe)).toMatchObject([{ isRead: false }]);
});

test('a stranger is never asked, even through a group of mine', async ({ ana, ben, chloe }) => {
  const groupId = idOf((await groupChat(ana, ben)).chat);
  expect(await ask(ana, [chloe, ana])).toEqual({ userIds: [] });
  expect(await ask(ana, [chloe, ana], groupId)).toEqual({ userIds: [] });
  expect((await chloe.post(ASKS, { userIds: [ben.id], groupId })).status).toBe(404);
  expect([await asksTo(chloe), await asksTo(ben)]).toEqual([[], []]);
});

test('asking goes the same way for someone who hides, has blocked me, wants no news, or has no calendar', async ({
  app,
  ana,
  ben,
}) => {
  const [hiding, blocking, silent, bare] = await Promise.all(
    ['Hugo', 'Bea', 'Sam', 'Noé'].map((name) => app.signUp(name)),
  );
  const everyone = [hiding, blocking, silent, bare];
  const { chat } = await groupChat(ana, ben, ...everyone);
  await importBusy(hiding, []);
  await hiding.must.put(chat, { sharing: 'exact' });
  await hiding.must.put(`/api/hidden-from/${ben.id}`);
  await blocking.must.put(`/api/blocks/${ben.id}`);
  await silent.must.put('/api/notifications/preferences', { calendarReminders: false });

  expect(await ask(ben, everyone, idOf(chat))).toEqual({ userIds: everyone.map(({ id }) => id).sort() });
  const [toHiding, toBlocking, toSilent, toBare] = await Promise.all(everyone.map(asksTo));
  expect([toBlocking, toSilent, toBare.length]).toEqual([[], [], 1]);
  expect(toHiding).toEqual(toBare);
});

test('someone whom I have blocked hears nothing from me', async ({ ana, ben, chloe }) => {
  const groupId = idOf((await groupChat(ana, ben, chloe)).chat);
  await ben.must.put(`/api/blocks/${chloe.id}`);
  await ask(ben, [ana, chloe], groupId);
  expect([(await asksTo(ana)).length, (await asksTo(chloe)).length]).toEqual([1, 0]);
});
