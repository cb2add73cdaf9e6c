import { expect } from 'vitest';
import { MAX_FRAME_BYTES, MAX_FRAMES_PER_HEARTBEAT } from '#contract/limits.ts';
import { DAY, MINUTE } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { directChat, idOf, say } from '#test/harness/chat.ts';
import { befriend, importBusy, signInAgain } from '#test/harness/people.ts';
import { connect, openSocket } from '#test/harness/socket.ts';
import { changeSockets } from './features/presence/actions.ts';
import { keepAlive } from './features/presence/node-actions.ts';

test('a socket needs a cookie and our own origin', async ({ app, ana }) => {
  await expect(openSocket(app.visitor())).rejects.toThrow('401');
  await expect(openSocket(ana, { origin: 'https://evil.example' })).rejects.toThrow('403');
});

test('claiming to be someone else, or speaking before auth, closes the socket', async ({ ana, ben }) => {
  for (const frame of [
    { type: 'auth', userId: ben.id },
    { type: 'viewing', data: { conversationId: null } },
  ]) {
    const socket = await openSocket(ana);
    socket.raw.send(JSON.stringify(frame));
    expect([await socket.closed, (await socket.next('error')).code]).toEqual([1008, 'bad_frame']);
  }
});

test('a malformed frame is refused and the socket lives on; an oversized one or a flood closes it', async ({ ana }) => {
  const [socket, flooding] = await Promise.all([connect(ana), connect(ana)]);
  for (const text of ['{', 'null', '{"type":"shout"}', '{"type":"typing_start","data":7}']) socket.raw.send(text);
  expect(await socket.take('error')).toHaveLength(4);
  socket.raw.send('x'.repeat(MAX_FRAME_BYTES + 1));
  expect(await socket.closed).toBe(1009);
  for (let sent = 0; sent < MAX_FRAMES_PER_HEARTBEAT; sent++)
    flooding.raw.send(JSON.stringify({ type: 'auth', userId: ana.id }));
  expect([await flooding.closed, (await flooding.next('error')).code]).toEqual([1008, 'too_many_frames']);
});

test("typing carries the server's name for the typist, to members only", async ({ ana, ben, chloe }) => {
  const conversationId = idOf(await directChat(ana, ben));
  const [hers, his, strangers] = await Promise.all([ana, ben, chloe].map(connect));
  strangers.send('typing_start', { conversationId });
  expect(await strangers.next('error')).toMatchObject({ code: 'not_found' });
  for (const type of ['typing_start', 'typing_stop'])
    hers.send(type, { conversationId, userId: chloe.id, user: { firstName: 'Forged' } });
  const typist = { conversationId, userId: ana.id, user: { firstName: 'Ana', lastName: 'Test', email: null } };
  expect([await his.next('user_typing'), await his.next('user_typing')]).toEqual(
    [true, false].map((isTyping) => ({ ...typist, isTyping })),
  );
});

test('friends, and only they, hear of my first socket and my last', async ({ ana, ben, chloe }) => {
  await befriend(ana, ben);
  const [friend, stranger] = await Promise.all([ben, chloe].map(connect));
  const tabs = [await connect(ana), await connect(ana)];
  expect(await tabs[0].next('users_online_list')).toEqual({ userIds: [ben.id] });
  expect(await friend.take('user_online')).toEqual([{ userId: ana.id }]);
  tabs[0].raw.close();
  await tabs[0].closed;
  await connect(chloe);
  expect(await friend.take('user_offline')).toEqual([]);
  tabs[1].raw.terminate();
  expect(await friend.next('user_offline')).toEqual({ userId: ana.id });
  expect(await stranger.take('user_online')).toEqual([]);
  await befriend(ben, chloe);
  expect((await stranger.take('users_online_list')).at(-1)).toEqual({ userIds: [ben.id] });
});

test('the users of a node that died go offline when its lease ends', async ({ app, ana, ben }) => {
  await befriend(ana, ben);
  await keepAlive(app.ctx, 'doomed');
  await changeSockets(app.ctx, [{ id: 'socket', nodeId: 'doomed', userId: ana.id, viewing: null }]);
  const socket = await connect(ben);
  expect(await socket.next('users_online_list')).toEqual({ userIds: [ana.id] });
  app.clock.advance(MINUTE);
  await app.live.beat();
  expect(await socket.take('user_offline')).toEqual([{ userId: ana.id }]);
});

test('the heartbeat names what changed lately, and drops a socket that does not answer', async ({ app, ana, ben }) => {
  const chat = await directChat(ana, ben);
  await say(ana, chat, 'Before he connected');
  const [awake, asleep, mute] = [await connect(ben), await connect(ana), await openSocket(ana)];
  asleep.raw.pause();
  await app.live.beat();
  expect(await awake.take('heartbeat')).toEqual([{ epoch: expect.any(String), heads: { [idOf(chat)]: 1 } }]);
  await awake.settle();
  app.clock.advance(2 * MINUTE);
  await app.live.beat();
  expect(await awake.take('heartbeat')).toMatchObject([
    { heads: expect.toSatisfy((heads) => Object.keys(heads).length === 0) },
  ]);
  expect(await awake.next('user_offline')).toEqual({ userId: ana.id });
  expect(await mute.closed).toBe(1006);
});

test('a socket that keeps its auth frame until after its session has ended is closed', async ({ ana }) => {
  const socket = await openSocket(ana);
  await ana.must.post('/api/auth/logout');
  socket.raw.send(JSON.stringify({ type: 'auth', userId: ana.id }));
  expect(await Promise.race([socket.closed, socket.next('auth_success')])).toBe(4401);
});

test("signing out closes that device's sockets and no other's, and so does the end of a session", async ({
  app,
  ana,
}) => {
  const [phone, laptop] = [await signInAgain(ana), await signInAgain(ana)];
  const [short, signedOut, kept] = await Promise.all([ana, phone, laptop].map(connect));
  await phone.must.post('/api/auth/logout');
  expect(await signedOut.closed).toBe(4401);
  app.clock.advance(DAY);
  await app.live.beat();
  expect(await short.closed).toBe(4401);
  await app.stop();
  expect(await kept.closed).toBe(1012);
});

test('friend requests and their answers arrive as frames', async ({ ana, ben }) => {
  const [hers, his] = await Promise.all([ana, ben].map(connect));
  await befriend(ana, ben);
  expect(await his.take('friend_request')).toMatchObject([{ requester: { firstName: 'Ana' } }]);
  expect(await hers.take('friend_request_response')).toMatchObject([
    { status: 'accepted', addressee: { firstName: 'Ben' } },
  ]);
});

test('a change of availability is announced only to those who can see it', async ({ app, ana, ben, chloe }) => {
  const dev = await app.signUp('Dev');
  for (const [friend, sharing] of [
    [ben, 'exact'],
    [chloe, 'slots'],
    [dev, 'nothing'],
  ]) {
    await befriend(ana, friend);
    await ana.must.put(`/api/friends/${friend.id}`, { sharing });
  }
  const sockets = await Promise.all([ben, chloe, dev].map(connect));
  const heard = () => Promise.all(sockets.map(async (socket) => (await socket.take('availability_update')).length));
  const meetingUntil = (time) => importBusy(ana, [['2027-03-02T07:00:00Z', `2027-03-02T${time}:00Z`]]);
  await meetingUntil('08:00');
  expect(await heard()).toEqual([1, 1, 0]);
  await meetingUntil('08:00');
  expect(await heard()).toEqual([0, 0, 0]);
  await meetingUntil('08:30');
  expect(await heard()).toEqual([1, 0, 0]);
  await ana.must.put('/api/availability/slots', { date: '2027-02-27', slot: 'morning', status: 'busy' });
  expect(await heard()).toEqual([0, 0, 0]);
  await ana.must.put(`/api/friends/${dev.id}`, { sharing: 'slots' });
  expect(await heard()).toEqual([0, 0, 1]);
});
