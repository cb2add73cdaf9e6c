import { expect } from '@playwright/test';
import { inDays } from './support/calendars.ts';
import { composer, expectTexts, post, tapSocket, test } from './support/chat.ts';
import { call } from './support/fixtures.ts';
import { card, freezeClock, toast } from './support/steps.ts';

test('each frame causes its refetch, and what cannot be parsed is ignored', async ({ page, benPage, ben, chat }) => {
  const message = await post(benPage, chat, 'Hello');
  const tap = await tapSocket(page);
  await page.goto(`/available?with=${ben.id}`);
  await tap.hasReceived('auth_success');
  for (const text of ['{', 'null', '{"type":"new_message"}', '{"type":"unknown","data":{}}']) tap.socket.send(text);
  const receipt = { conversationId: chat.id, userId: ben.id, seq: 1 };
  for (const [type, data, ...paths] of [
    ['new_message', message, '/api/conversations'],
    ['message_updated', message, '/api/conversations'],
    ['refresh_conversations', receipt, '/api/conversations'],
    ['message_delivery_status_update', receipt, '/api/conversations'],
    ['message_read_status_update', receipt, '/api/conversations'],
    ['user_online', receipt, '/api/friends'],
    ['user_offline', receipt, '/api/friends'],
    ['users_online_list', { userIds: [] }, '/api/friends'],
    ['friend_request', { requester: ben }, '/api/friend-requests'],
    ['friend_request_response', { status: 'accepted', addressee: ben }, '/api/friends', '/api/friend-requests'],
    // The whole list is read for someone who is not in it yet. For someone who is, only that person is read.
    ['availability_update', { userId: 'newcomer' }, '/api/availability'],
    ['availability_update', receipt, `/api/availability/${ben.id}`, '/api/suggestions'],
    ['refresh', {}, '/api/user/settings'],
  ]) {
    await test.step(type, async () => {
      const fetches = paths.map((path) => page.waitForResponse((reply) => new URL(reply.url()).pathname === path));
      tap.add(type, data, type === 'refresh' ? [{ kind: 'settings' }] : undefined);
      await Promise.all(fetches);
    });
  }
  expect(tap.attempts).toBe(1);
});

test('a friend request and its answer show at once on both sides', async ({ page, benPage, ana: _, ben }) => {
  for (const one of [page, benPage]) {
    const tap = await tapSocket(one);
    await one.goto('/friends');
    await tap.hasReceived('auth_success');
  }
  const { id } = await call(page, 'POST', '/api/friend-requests', { userId: ben.id });
  await expect(toast(benPage)).toHaveText('Ana sent you a friend request');
  await expect(card(benPage, 'Friend requests')).toContainText('Ana');
  await call(benPage, 'PUT', `/api/friend-requests/${id}`, { status: 'accepted' });
  await expect(toast(page)).toHaveText('Ben accepted your friend request');
  await expect(card(page, 'Your friends').getByRole('img', { name: 'Online' })).toBeVisible();
});

test('a lost frame is made up for by the next one, by a heartbeat, or after 35 s of silence', async ({
  page,
  benPage,
  ben,
  chat,
}) => {
  const tap = await tapSocket(page);
  tap.loses = ({ type, data }) => type.startsWith('message_') || data.content?.startsWith('Lost');
  await page.clock.install();
  await page.goto(`/messages/${ben.id}`);
  await tap.hasReceived('auth_success');
  const texts = [];
  const say = (text) => post(benPage, chat, texts[texts.push(text) - 1]);
  await say('Lost first');
  await say('Kept');
  await expectTexts(page, texts);
  const { rev } = await say('Lost second');
  const { epoch } = await call(page, 'GET', `/api/conversations/${chat.id}/changes`);
  tap.add('heartbeat', { epoch, heads: { [chat.id]: rev } });
  await expectTexts(page, texts);
  // Any frame that arrived while the clock runs would start the 35 s again. So the line goes dead first, and the page shows
  // by a refetch that it has had the last frame.
  tap.loses = () => tap.attempts === 1;
  const refetch = page.waitForResponse('**/api/user/settings');
  tap.add('refresh', {}, [{ kind: 'settings' }]);
  await refetch;
  await say('Lost third');
  await page.clock.runFor(36_000);
  await expect.poll(() => tap.attempts).toBe(2);
  await expectTexts(page, texts);
});

test('typing is announced at most every 2 s, and shown for 3 s', async ({ page, benPage, ana, ben, chat }) => {
  const tap = await tapSocket(benPage);
  for (const [one, other] of [
    [page, ben],
    [benPage, ana],
  ]) {
    await one.clock.install();
    await one.goto(`/messages/${other.id}`);
    await expect(composer(one)).toBeVisible();
  }
  for (const one of [page, benPage]) {
    await expect(one.getByText('Online', { exact: true })).toBeVisible();
    await freezeClock(one);
  }
  const typing = page.getByText('typing…');
  await composer(benPage).pressSequentially('Hello');
  await expect(typing).toBeVisible();
  await page.clock.runFor(2999);
  await expect(typing).toBeVisible();
  await page.clock.runFor(1);
  await expect(typing).toHaveCount(0);
  await benPage.clock.runFor(2000);
  await composer(benPage).pressSequentially(' you');
  await expect(typing).toBeVisible();
  await composer(benPage).clear();
  await expect(typing).toHaveCount(0);
  expect(tap.sent[0]).toEqual({ type: 'auth', userId: ben.id });
  expect(tap.sent).toContainEqual({ type: 'viewing', data: { conversationId: chat.id } });
  const user = { firstName: 'Ben', lastName: ben.lastName, email: ben.email };
  const data = { conversationId: chat.id, userId: ben.id, user };
  expect(tap.sent.filter(({ type }) => type.startsWith('typing'))).toEqual(
    ['typing_start', 'typing_start', 'typing_stop'].map((type) => ({ type, data })),
  );
});

test('a hidden tab receives without reading, and lets pushes through', async ({ page, benPage, ben, chat }) => {
  const tap = await tapSocket(page);
  const show = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const viewed = () => tap.sent.findLast(({ type }) => type === 'viewing')?.data.conversationId;
  const mine = () => call(page, 'GET', `/api/conversations/${chat.id}`);
  await page.goto(`/messages/${ben.id}`);
  await expect.poll(viewed).toBe(chat.id);
  await show('hidden');
  await expect.poll(viewed).toBe(null);
  await post(benPage, chat, 'Hello');
  await expectTexts(page, ['Hello']);
  await expect.poll(mine).toMatchObject({ deliveredSeq: 1, readSeq: 0 });
  await show('visible');
  await expect.poll(mine).toMatchObject({ readSeq: 1 });
});

test('a new epoch drops the messages that were held', async ({ page, benPage, ben, chat }) => {
  const message = await post(benPage, chat, 'Backed up');
  const tap = await tapSocket(page);
  await page.goto(`/messages/${ben.id}`);
  await tap.hasReceived('auth_success');
  await expectTexts(page, ['Backed up']);
  tap.add('new_message', { ...message, id: 'later', seq: 2, rev: 2, content: 'Not backed up' });
  await expectTexts(page, ['Backed up', 'Not backed up']);
  tap.add('heartbeat', { epoch: 'restored', heads: {} });
  await expectTexts(page, ['Backed up']);
});

test('Together reads again only the friend whose time has changed, and not at all for a distant day', async ({
  page,
  benPage,
  ben,
  chat: _,
}) => {
  await call(page, 'PUT', '/api/notifications/preferences', { availabilityUpdates: false });
  const tap = await tapSocket(page);
  await page.goto('/available');
  await tap.hasReceived('auth_success');
  const row = card(page, 'Who’s free?').getByRole('listitem');
  await expect(row).toHaveText(/^Ben.*Unknown$/);
  await page.waitForLoadState('networkidle');
  const reads = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/availability') && reads.push(new URL(request.url()).pathname),
  );

  await call(benPage, 'PUT', '/api/availability/slots', { date: inDays(200), slot: 'evening', status: 'busy' });
  await tap.hasReceived('availability_update');
  // A read for the distant mark would begin before the one for this frame.
  const barrier = page.waitForResponse('**/api/user/settings');
  tap.add('refresh', {}, [{ kind: 'settings' }]);
  await barrier;
  expect(reads).toEqual([]);

  await call(benPage, 'PUT', '/api/availability/free-until', { until: new Date(Date.now() + 3_600_000).toISOString() });
  await expect(row).toContainText('Free until');
  // One read is for the grid's week, and one for who is free now.
  await expect.poll(() => reads).toEqual(Array(2).fill(`/api/availability/${ben.id}`));
});
