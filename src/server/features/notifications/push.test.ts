import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { expect, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { EXCHANGE_LULL } from '#server/features/chat/push.ts';
import { isLookingAt } from '#server/features/presence/access.ts';
import { LANE_WIDTHS } from '#server/platform/jobs/lanes.ts';
import { dumpDatabase } from '#test/harness/api-test.ts';
import { directChat, groupChat, idOf, linkedGroup, readUpTo, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { importBusy, signInAgain } from '#test/harness/people.ts';
import { askWhere, DINNER, host, SUNDAYS } from '#test/harness/plans.ts';
import { test as base } from '#test/harness/push-test.ts';
import { connect } from '#test/harness/socket.ts';
import { insertSubscription } from './push-queries.ts';

const test = base.extend({
  chat: async ({ ana, chloe }, use) => use(await directChat(ana, chloe)),
  /** Chloé's phone. `after` lets time pass, and returns the pushes that the phone has received. */
  phone: async ({ app, service, chloe, chat: _ }, use) => {
    const browser = await service.subscribe(chloe);
    const after = async (delay = 0) => {
      app.clock.advance(delay);
      await app.jobs.drain();
      return browser.take();
    };
    await use({ ...browser, after });
  },
});

async function isUnread(person, kind) {
  const { notifications } = await (await signInAgain(person)).must.get('/api/notifications');
  return !notifications.find((one) => one.kind === kind).isRead;
}

test('a message is pushed to its readers, with the page to open and the badge', async ({
  ana,
  service,
  chat,
  phone,
}) => {
  const own = await service.subscribe(ana);
  await say(ana, chat, 'Dinner?');
  expect(await phone.after()).toEqual([
    { title: 'Ana Test', body: 'Dinner?', path: `/messages/${ana.id}`, tag: idOf(chat), badge: 1 },
  ]);
  await say(ana, chat, `a${'\u0301'.repeat(3000)}`);
  expect(await phone.after()).toMatchObject([{ title: 'Ana Test (2 new)' }]);
  expect(own.take()).toEqual([]);
  expect(new Set(service.requests.map(({ headers }) => headers.authorization)).size).toBe(1);
});

test('a group’s exchange is pushed as it starts and once it is over, but a mention never waits', async ({
  ben,
  chloe,
  phone,
}) => {
  const { chat } = await linkedGroup(ben, chloe);
  const pushedFor = async (content) => {
    await say(ben, chat, content);
    return (await phone.after(MINUTE)).map(({ body }) => body);
  };
  expect(await pushedFor('Dinner?')).toEqual(['Ben: Dinner?']);
  expect([await pushedFor('Or lunch'), await pushedFor('Or both')]).toEqual([[], []]);
  expect(await phone.after(EXCHANGE_LULL)).toMatchObject([{ title: 'Climbers (3 new)', body: 'Ben: Or both' }]);

  expect(await pushedFor('Well?')).toEqual(['Ben: Well?']);
  await readUpTo(chloe, chat, (await chloe.must.get(chat)).seq);
  expect(await pushedFor('She read it')).toEqual(['Ben: She read it']);
  expect(await pushedFor('@Chloé?')).toEqual(['Ben mentioned you: @Chloé?']);
});

test('an exchange that starts with two messages in one go is still pushed at once', async ({ ben, chloe, phone }) => {
  const { chat } = await linkedGroup(ben, chloe);
  for (const content of ['I am downstairs', 'What is the code?']) await say(ben, chat, content);
  expect(await phone.after()).toMatchObject([{ body: 'Ben: What is the code?' }]);
});

test('news of a stay that began days ago is pushed, and stays unread for a day', async ({ app, ana, chloe, phone }) => {
  const stay = await host(ana, [], { endDate: '2027-03-08' });
  app.clock.advance(3 * DAY);
  await (await signInAgain(ana)).must.post(`${stay.path}/people`, { inviteeIds: [chloe.id] });
  expect(await phone.after()).toMatchObject([{ tag: `event_invitation:${stay.id}` }]);
  app.clock.advance(DAY);
  expect(await isUnread(chloe, 'event_invitation')).toBe(false);
});

test('news of a date that was brought forward stays unread until its usual time is over', async ({
  app,
  ana,
  chloe,
}) => {
  const { path } = await host(ana, [chloe], SUNDAYS);
  await ana.must.put(`${path}/dates/2027-03-07`, { moveTo: { ...DINNER, title: undefined } });
  app.clock.advance(5 * DAY);
  expect(await isUnread(chloe, 'date_moved')).toBe(true);
  app.clock.advance(3 * DAY);
  expect(await isUnread(chloe, 'date_moved')).toBe(false);
});

test('a plan’s card is pushed only to those who get no notification of the same thing', async ({
  ana,
  ben,
  chloe,
  service,
  phone,
}) => {
  const { id, chat } = await linkedGroup(ana, ben, chloe);
  const uninvited = await service.subscribe(ben);
  const dinner = await host(ana, [chloe], { conversationId: id });
  expect(await phone.after()).toMatchObject([{ path: `/events/${dinner.id}` }]);
  expect(uninvited.take()).toMatchObject([{ tag: id, body: 'Ana: Dinner' }]);

  await say(chloe, chat, 'Where?');
  await askWhere(ana, dinner, ['Pizza', 'Sushi'], { conversationId: id });
  expect(await phone.after(EXCHANGE_LULL)).toMatchObject([{ tag: `place_poll:${dinner.id}` }]);
});

test('a poll on the place is pushed as a card to a member who switched invitations off', async ({
  ana,
  chloe,
  phone,
}) => {
  const { id, chat } = await linkedGroup(ana, chloe);
  await chloe.must.put('/api/notifications/preferences', { eventInvitations: false });
  const dinner = await host(ana, [chloe], { conversationId: id });
  await say(chloe, chat, 'Where?');
  await readUpTo(chloe, chat, (await chloe.must.get(chat)).seq);
  expect(await phone.after()).toEqual([]);
  await askWhere(ana, dinner, ['Pizza', 'Sushi'], { conversationId: id });
  expect(await phone.after()).toMatchObject([{ tag: id, body: 'Ana: Dinner' }]);
});

test('pushes come in their reader’s language', async ({ ben, chloe, phone }) => {
  await chloe.must.put('/api/user/settings', { language: 'french' });
  const { id, chat } = await groupChat(ben, chloe);
  await say(ben, chat, '', { photoId: (await upload(ben, await phonePhoto())).body.id });
  const pushes = await phone.after();
  expect(pushes.map(({ body }) => body).sort()).toEqual([
    'Ben t’ajoute au groupe «\u00a0Climbers\u00a0».',
    'Ben\u00a0: Photo',
  ]);
  expect(pushes.map(({ path }) => path)).toEqual(Array(2).fill(`/messages/group/${id}`));
});

test('nothing is pushed that was read, deleted, muted or switched off', async ({ ana, chloe, chat, phone }) => {
  const reasons = [
    (seq) => readUpTo(chloe, chat, seq),
    (seq) => ana.must.delete(`${chat}/messages/${seq}`),
    () => chloe.must.put(chat, { isMuted: true }),
    async () => [
      await chloe.must.put(chat, { isMuted: false }),
      await chloe.must.put('/api/notifications/preferences', { messages: false }),
    ],
  ];
  for (const reason of reasons) {
    await reason((await say(ana, chat, 'Psst')).seq);
    expect(await phone.after()).toEqual([]);
  }
});

test('a conversation on screen is not pushed, unless the phone falls asleep without reading it', async ({
  app,
  ana,
  chloe,
  chat,
  phone,
}) => {
  const [socket, friend] = [await connect(chloe), await connect(ana)];
  socket.send('viewing', { conversationId: idOf(chat) });
  await expect.poll(() => isLookingAt(app.ctx, chloe.id, idOf(chat))).toBe(true);
  await say(ana, chat, 'Still there?');
  expect(await phone.after()).toEqual([]);
  socket.raw.terminate();
  await friend.next('user_offline');
  expect(await phone.after(MINUTE)).toMatchObject([{ body: 'Still there?' }]);
});

test('quiet hours hold pushes until they end', async ({ ana, chloe, chat, phone }) => {
  await chloe.must.put('/api/notifications/preferences', { quietHours: { from: '22:00', to: '09:00' } });
  for (const content of ['Up yet?', 'Coffee?']) await say(ana, chat, content);
  expect(await phone.after(59 * MINUTE)).toEqual([]);
  expect(await phone.after(MINUTE)).toMatchObject([{ body: 'Coffee?' }]);
});

test('on a rota, a shift is awake and the rest after it is quiet', async ({ ana, chloe, chat, phone }) => {
  await chloe.must.put('/api/notifications/preferences', { quietHours: { from: '22:00', to: '09:00' } });
  const shifts = [{ id: 'n', name: 'Night', from: '23:00', to: '08:30', restMinutes: 480 }];
  await chloe.must.put('/api/routine/rota', { shifts, cycle: null, stamps: [{ date: '2027-02-28', shiftId: 'n' }] });
  await say(ana, chat, 'At 08:00');
  expect(await phone.after()).toHaveLength(1);
  await phone.after(2 * HOUR);
  await say(ana, chat, 'At 10:00');
  expect(await phone.after(6 * HOUR)).toEqual([]);
  expect(await phone.after(HOUR / 2)).toMatchObject([{ body: 'At 10:00' }]);
});

test('the quiet times that I am shown leave out my shifts, and take in the rest after them', async ({ chloe }) => {
  const quietTimes = async () => (await chloe.must.get('/api/notifications/quiet-times')).slice(0, 2);
  const shifts = [{ id: 'n', name: 'Night', from: '23:00', to: '08:30', restMinutes: 480 }];
  expect(await quietTimes()).toEqual([]);
  await chloe.must.put('/api/routine/rota', { shifts, cycle: null, stamps: [{ date: '2027-03-01', shiftId: 'n' }] });
  await chloe.must.put('/api/notifications/preferences', { quietHours: { from: '22:00', to: '07:00' } });
  const evening = { start: '2027-03-01T21:00:00Z', end: '2027-03-01T22:00:00Z' };
  expect(await quietTimes()).toEqual([evening, { start: '2027-03-02T07:30:00Z', end: '2027-03-02T15:30:00Z' }]);
  await chloe.must.put('/api/notifications/preferences', { isQuietAfterShifts: false });
  expect(await quietTimes()).toEqual([evening, { start: '2027-03-02T21:00:00Z', end: '2027-03-03T06:00:00Z' }]);
});

test('a held push leaves soon after quiet hours are switched off', async ({ ana, chloe, chat, phone }) => {
  await chloe.must.put('/api/notifications/preferences', { quietHours: { from: '07:00', to: '15:00' } });
  await say(ana, chat, 'Lunch?');
  expect(await phone.after()).toEqual([]);
  await chloe.must.put('/api/notifications/preferences', { quietHours: null });
  expect(await phone.after(30 * MINUTE)).toMatchObject([{ body: 'Lunch?' }]);
});

test('a held reminder is not pushed once its plan has begun', async ({ chloe, phone }) => {
  await chloe.must.put('/api/notifications/preferences', { quietHours: { from: '07:00', to: '15:00' } });
  const today = { startDate: '2027-03-01', endDate: '2027-03-01', endTime: null };
  await host(chloe, [], { ...today, title: 'Lunch', startTime: '14:00' });
  await host(chloe, [], { ...today, title: 'Tea', startTime: '16:00' });
  expect([await phone.after(4 * HOUR), await phone.after(2 * HOUR)]).toEqual([[], []]);
  expect(await phone.after(HOUR)).toMatchObject([{ body: expect.stringContaining('Tea') }]);
});

test('a time that suits two friends is pushed once', async ({ ana, chloe, phone }) => {
  const mark = (date) => ana.must.put('/api/availability/slots', { date, slot: 'evening', status: 'available' });
  await importBusy(chloe, []);
  await mark('2027-03-02');
  expect(await phone.after(9 * MINUTE)).toEqual([]);
  expect(await phone.after(MINUTE)).toMatchObject([
    { title: 'Ana has time', path: expect.stringContaining('/events/new') },
  ]);
  await mark('2027-03-03');
  expect(await phone.after(HOUR)).toEqual([]);
});

test('a time that is taken while its push waits for quiet hours to end is not pushed', async ({
  ana,
  chloe,
  phone,
}) => {
  const mark = (status) => ana.must.put('/api/availability/slots', { date: '2027-03-02', slot: 'evening', status });
  await importBusy(chloe, []);
  await chloe.must.put('/api/notifications/preferences', { quietHours: { from: '00:00', to: '15:00' } });
  await mark('available');
  expect(await phone.after(HOUR)).toEqual([]);
  await mark('busy');
  expect([await phone.after(), await phone.after(8 * HOUR)]).toEqual([[], []]);
});

test('a busy service is tried again when it asks, and a refusal never', async ({ ana, service, chat, phone }) => {
  service.interfere(() => ({ status: 403 }));
  await say(ana, chat, 'Refused');
  await phone.after();
  await phone.after(HOUR);
  expect(service.requests).toHaveLength(1);
  service.interfere(() => ({ status: 429, headers: { 'retry-after': '600' } }));
  await say(ana, chat, 'Delayed');
  await phone.after();
  service.interfere();
  expect(await phone.after(9 * MINUTE)).toEqual([]);
  expect(await phone.after(MINUTE)).toMatchObject([{ body: 'Delayed' }]);
});

test('a subscription ends when it dies, or when its browser signs out', async ({
  app,
  ana,
  chloe,
  service,
  chat,
  phone,
}) => {
  const laptop = await signInAgain(chloe);
  await service.subscribe(laptop);
  await laptop.must.post('/api/auth/logout');
  phone.uninstall();
  await say(ana, chat, 'Anyone?');
  await phone.after();
  expect(service.requests).toHaveLength(1);
  expect(await dumpDatabase(app)).not.toContain('fcm.googleapis.com');
});

test('only real keys at a known push service are accepted', async ({ chloe, phone: { subscription } }) => {
  const faults = [
    { endpoint: 'https://fcm.googleapis.com.evil.example/x' },
    { endpoint: 'http://fcm.googleapis.com/x' },
    { keys: { ...subscription.keys, p256dh: 'AAAA' } },
  ];
  for (const fault of faults)
    expect((await chloe.post('/api/notifications/subscribe', { ...subscription, ...fault })).body.code).toBe(
      'bad_subscription',
    );
});

test('the keys are made once, and kept across a restart', async ({ app, start, ana }) => {
  const [first, second] = await Promise.all([1, 2].map(() => ana.must.get('/api/notifications/push-key')));
  await app.stop();
  const again = await signInAgain(ana, (await start()).address);
  expect([second, await again.must.get('/api/notifications/push-key')]).toEqual([first, first]);
});

test("an account whose many devices hang does not hold up another's push", async ({
  app,
  service,
  ana,
  ben,
  chat,
  phone,
}) => {
  const { subscription } = await service.subscribe(ben);
  const answered = new EventEmitter();
  const hanging = once(answered, 'now').then(() => ({ status: 201 }));
  service.interfere(({ url }) => (url.pathname.includes('hangs') ? hanging : undefined));
  const session = await app.ctx.db.selectFrom('sessions').selectAll().where('userId', '=', ben.id).executeTakeFirst();
  for (let index = 0; index < LANE_WIDTHS.push; index++) {
    const id = randomUUID();
    await app.ctx.db
      .insertInto('sessions')
      .values({ ...session, id, tokenHash: id })
      .execute();
    const endpoint = `${subscription.endpoint}-hangs-${index}`;
    await insertSubscription(app.ctx.db, { ...subscription.keys, endpoint, sessionId: id, userId: ben.id });
  }
  await say(ana, await directChat(ana, ben), 'For Ben');
  await say(ana, chat, 'For Chloé');
  const draining = app.jobs.drain();
  await vi
    .waitFor(() => expect(phone.take()).toMatchObject([{ body: 'For Chloé' }]), 30_000)
    .finally(() => answered.emit('now'));
  await draining;
});
