import { expect } from 'vitest';
import { MAX_NOTIFICATIONS } from '#contract/limits.ts';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { groupChat } from '#test/harness/chat.ts';
import { syncNow, test } from '#test/harness/connections.ts';
import { befriend, importBusy, signInAgain } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';
import { notify } from './actions.ts';

const unreadOf = async (person) =>
  (await person.must.get('/api/notifications')).notifications.filter(({ isRead }) => !isRead).map(({ body }) => body);

test('a request notifies in its reader’s language, until it is taken back or answered', async ({ ana, ben }) => {
  await ben.must.put('/api/user/settings', { language: 'French' });
  const { id } = await ana.must.post('/api/friend-requests', { userId: ben.id });
  expect(await ben.must.get('/api/notifications')).toMatchObject({
    unreadCount: 1,
    notifications: [{ title: 'Demande d’ami', body: 'Ana veut t’ajouter à ses amis.', path: '/friends' }],
  });
  await ana.must.delete(`/api/friend-requests/${id}`);
  expect(await unreadOf(ben)).toEqual([]);
  await befriend(ana, ben);
  expect([await unreadOf(ana), await unreadOf(ben)]).toEqual([['You and Ben are now friends.'], []]);
});

test('availability updates that release 0.1.0 stored are still grouped, read and withdrawn', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  for (const friend of [ben, chloe]) {
    await befriend(friend, ana);
    app.clock.advance(MINUTE);
    await notify(app.ctx, [ana.id], {
      kind: 'availability_update',
      topic: 'friends',
      actorId: friend.id,
      path: '/available',
    });
  }
  expect(await unreadOf(ana)).toEqual(['Chloé and Ben changed when they’re free.']);
  await ana.must.delete(`/api/friends/${chloe.id}`);
  expect(await unreadOf(ana)).toEqual(['Ben changed when they’re free.']);
  await ana.must.post('/api/notifications/read', { id: 'availability_update:friends' });
  expect(await unreadOf(ana)).toEqual([]);
});

test('each preference silences its own kind', async ({ ana, ben }) => {
  await ana.must.put('/api/notifications/preferences', { friendRequests: false, messages: false });
  await groupChat(ben, ana);
  expect(await unreadOf(ana)).toEqual([]);
  await ana.must.put('/api/notifications/preferences', { messages: true });
  await ben.must.post('/api/groups', { name: '{names} [a|b] $&', memberIds: [ana.id] });
  expect(await unreadOf(ana)).toEqual(['Ben added you to “{names} [a|b] $&”.']);
});

test('a broken calendar is told once, when it stops being trusted, and no more once it is mended', async ({
  app,
  ana,
  feed,
}) => {
  const owner = await signInAgain(ana);
  await owner.must.post('/api/calendar/links', { url: feed.url, name: 'Work' });
  const after = async (hours) => {
    app.clock.advance(hours * HOUR);
    await app.jobs.drain();
    return unreadOf(owner);
  };
  feed.interfere(() => ({ status: 503 }));
  expect(await after(23)).toEqual([]);
  expect(await after(2)).toEqual(['“Work” can’t be read, so your free time shows as unknown.']);
  await owner.must.post('/api/notifications/read');
  expect(await after(5)).toEqual([]);
  feed.interfere(() => ({ status: 401 }));
  await syncNow(owner);
  expect(await after(0)).toHaveLength(1);
  feed.interfere();
  await syncNow(owner);
  expect(await after(0)).toEqual([]);
});

test('the owner of a file is asked after 30 days, unless they switched calendar reminders off', async ({
  app,
  ana,
  ben,
}) => {
  await Promise.all([importBusy(ana, []), importBusy(ben, [])]);
  await ben.must.put('/api/notifications/preferences', { calendarReminders: false });
  app.clock.advance(30 * DAY + MINUTE);
  await app.jobs.drain();
  expect(await unreadOf(await signInAgain(ana))).toEqual([expect.stringContaining('doesn’t update itself')]);
  expect(await unreadOf(await signInAgain(ben))).toEqual([]);
});

test('a crowd on one subject does not push out other news', async ({ app, ana, ben, chloe }) => {
  await ben.must.post('/api/friend-requests', { userId: ana.id });
  for (let topic = 1; topic < MAX_NOTIFICATIONS; topic++) {
    for (const { id } of [ben, chloe])
      await notify(app.ctx, [ana.id], { kind: 'plan_answer', topic: `${topic}`, actorId: id, path: '/events' });
  }
  const { notifications } = await ana.must.get('/api/notifications');
  expect([notifications.length, notifications.at(-1).kind]).toEqual([MAX_NOTIFICATIONS, 'friend_request']);
});

test('a new time zone moves my quiet hours, so their times are fetched again', async ({ ana }) => {
  const socket = await connect(ana);
  await ana.must.put('/api/user/settings', { timeZone: 'Asia/Tokyo' });
  expect((await socket.take('refresh')).flatMap(({ paths }) => paths)).toContain('/api/notifications/quiet-times');
});
