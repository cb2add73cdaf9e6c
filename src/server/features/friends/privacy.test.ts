import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { directChat, groupChat, readUpTo, say } from '#test/harness/chat.ts';
import { befriend, importBusy, outline } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';

const RANGE = 'from=2027-03-02T00:00:00Z&to=2027-03-03T00:00:00Z';
const MEETING = [['2027-03-02T15:00:00Z', '2027-03-02T16:00:00Z']];

/** The level that a viewer's answer shows, or the status of their refusal. */
async function levelSeen(viewer, owner) {
  const { status, body } = await viewer.get(`/api/availability/${owner.id}?${RANGE}`);
  if (status !== 200) return status;
  if (body.slots.length === 0) return 'nothing';
  return outline(body).includes('15:00 busy') ? 'exact' : 'slots';
}

const isFound = async (seeker, name) => (await seeker.must.get(`/api/users/search?q=${name}`)).length > 0;

test('a pause looks exactly like having no data', async ({ ana, ben, chloe }) => {
  await Promise.all([befriend(ana, ben), befriend(chloe, ben), importBusy(ana, MEETING)]);
  await ana.must.put('/api/user/settings', { isPaused: true });
  const [paused, empty] = await Promise.all([ana, chloe].map(({ id }) => ben.get(`/api/availability/${id}?${RANGE}`)));
  expect(paused.text).toBe(empty.text);
  expect(await levelSeen(ana, ana)).toBe('exact');
});

test('in a group, strangers see me only once I switch it on, and a level for a friend still holds', async ({
  ana,
  ben,
  chloe,
}) => {
  const { chat, group } = await groupChat(ana, ben, chloe);
  await importBusy(ben, MEETING);
  await ben.must.put(`/api/friends/${ana.id}`, { sharing: 'nothing' });
  expect(await levelSeen(chloe, ben)).toBe(403);
  for (const sharing of ['slots', 'exact']) {
    await ben.must.put(chat, { sharing });
    expect([await levelSeen(chloe, ben), await levelSeen(ana, ben), await levelSeen(ben, chloe)]).toEqual([
      sharing,
      'nothing',
      403,
    ]);
  }
  await ben.must.delete(`/api/friends/${ana.id}`);
  await ana.must.delete(`${group}/members/${chloe.id}`);
  expect([await levelSeen(chloe, ben), await levelSeen(ana, ben)]).toEqual([403, 403]);
});

test('"view as" gives what that person gets, and tells nothing about them', async ({ ana, ben, chloe }) => {
  await Promise.all([befriend(ana, ben), importBusy(ana, MEETING)]);
  const viewAs = ({ id }) => ana.must.get(`/api/view-as/${id}?${RANGE}`);
  for (const sharing of ['exact', 'slots']) {
    await ana.must.put(`/api/friends/${ben.id}`, { sharing });
    expect(await viewAs(ben)).toMatchObject({
      level: sharing,
      availability: await ben.must.get(`/api/availability/${ana.id}?${RANGE}`),
    });
  }
  await ana.must.put('/api/user/settings', { isPaused: true });
  expect(await viewAs(ben)).toMatchObject({ level: 'nothing', availability: { timeZone: 'Europe/Paris', slots: [] } });
  expect(await viewAs(chloe)).toMatchObject({ level: null, availability: null, seesPresence: false });
});

test('a block ends the friendship at once, and the blocker no longer exists for the other', async ({ ana, ben }) => {
  const chat = await directChat(ana, ben);
  const { url } = await ana.must.get('/api/invite-link');
  const [, socket] = [await connect(ana), await connect(ben)];
  await ana.must.put(`/api/blocks/${ben.id}`);
  expect((await socket.take('users_online_list')).at(-1)).toEqual({ userIds: [] });
  expect([await ben.must.get('/api/friends'), await levelSeen(ben, ana), await isFound(ben, 'ana')]).toEqual([
    [],
    403,
    false,
  ]);
  const ask = async (username) => (await ben.post('/api/friend-requests', { username })).text;
  expect(await ask(ana.username)).toBe(await ask('nobody_at_all'));
  expect(
    (await ben.put(`/api/received-invites/${ana.id}`, { token: new URL(url).searchParams.get('token') })).status,
  ).toBe(404);
  expect((await ben.post(`${chat}/messages`, { clientId: 'x', content: 'Hey' })).status).toBe(403);
  expect(await ana.must.get('/api/blocks')).toMatchObject([{ id: ben.id }]);
  await ana.must.delete(`/api/blocks/${ben.id}`);
  expect([await isFound(ben, 'ana'), await levelSeen(ben, ana)]).toEqual([true, 403]);
});

test('across a block in a group, messages pass, but no unread count, typing, receipt or availability', async ({
  ana,
  ben,
  chloe,
}) => {
  const { id: conversationId, chat } = await groupChat(ana, ben, chloe);
  for (const person of [ben, chloe]) await person.must.put(chat, { sharing: 'exact' });
  await chloe.must.put(`/api/blocks/${ben.id}`);
  const [bystander, blocked, blocker] = await Promise.all([ana, ben, chloe].map(connect));
  await say(ben, chat, 'Hello all');
  expect([(await blocker.take('new_message')).length, (await chloe.must.get(chat)).unreadCount]).toEqual([1, 0]);
  await readUpTo(chloe, chat, 1);
  for (const socket of [blocked, blocker]) socket.send('typing_start', { conversationId });
  await bystander.next('user_typing');
  await bystander.next('user_typing');
  expect([
    await blocked.take('user_typing'),
    await blocker.take('user_typing'),
    await blocked.take('message_read_status_update'),
  ]).toEqual([[], [], []]);
  expect((await ben.must.get(chat)).members.find(({ id }) => id === chloe.id)).toMatchObject({
    readSeq: 0,
    deliveredSeq: 0,
  });
  expect([await levelSeen(ben, chloe), await levelSeen(chloe, ben)]).toEqual([403, 403]);
});

test('the presence, receipts and search switches each hide their own thing', async ({ ana, ben, chloe }) => {
  const chat = await directChat(ana, ben);
  const [, socket] = [await connect(ana), await connect(ben)];
  await ana.must.put('/api/user/settings', { showsPresence: false, sendsReceipts: false, isSearchable: false });
  expect(await socket.take('users_online_list')).toEqual([{ userIds: [ana.id] }, { userIds: [] }]);
  await say(ben, chat, 'Seen?');
  await readUpTo(ana, chat, 1);
  expect([await socket.take('message_read_status_update'), (await ana.must.get(chat)).unreadCount]).toEqual([[], 0]);
  expect((await ben.must.get(chat)).members.find(({ id }) => id === ana.id)).toMatchObject({
    readSeq: 0,
    deliveredSeq: 1,
  });
  expect([await isFound(ben, 'ana'), await isFound(chloe, 'ana')]).toEqual([true, false]);
});

test('an address that I show reaches my friends in a group, and no other member', async ({ ana, ben, chloe }) => {
  const { chat } = await groupChat(ana, ben, chloe);
  await ben.must.put('/api/user/settings', { showsEmail: true });
  const sockets = await Promise.all([ana, chloe].map(connect));
  await say(ben, chat, 'Hi');
  const live = await Promise.all(sockets.map((socket) => socket.next('new_message')));
  const stored = await Promise.all([ana, chloe].map(async (person) => (await person.must.get(chat)).lastMessage));
  for (const messages of [live, stored]) expect(messages.map(({ sender }) => sender.email)).toEqual([ben.email, null]);
});

test.for(['nothing', 'slots', 'exact'])(
  'a friend at %s gains and learns nothing by removing me',
  async (sharing, { ana, ben }) => {
    const { chat } = await groupChat(ana, ben);
    await importBusy(ana, MEETING);
    await ana.must.put(chat, { sharing: 'exact' });
    await ana.must.put(`/api/friends/${ben.id}`, { sharing });
    await ben.must.delete(`/api/friends/${ana.id}`);
    expect(await levelSeen(ben, ana)).toBe(403);
    const token = new URL((await ana.must.get('/api/invite-link')).url).searchParams.get('token');
    await ben.must.put(`/api/received-invites/${ana.id}`, { token });
    expect(await ben.must.post(`/api/received-invites/${ana.id}/accept`)).toMatchObject({ status: 'pending' });
  },
);

test('a note reaches my friends in a group, and no other member hears of it', async ({ ana, ben, chloe }) => {
  const { chat } = await groupChat(ana, ben, chloe);
  await ben.must.put(chat, { sharing: 'exact' });
  const slot = { date: '2027-03-02', slot: 'morning', status: 'busy' };
  await ben.must.put('/api/availability/slots', slot);
  const sockets = await Promise.all([ana, chloe].map(connect));
  await ben.must.put('/api/availability/slots', { ...slot, note: 'At the clinic' });
  const hasNote = async (viewer, path) => (await viewer.get(`${path}?${RANGE}`)).text.includes('clinic');
  for (const [index, [viewer, isFriend]] of [
    [ana, true],
    [chloe, false],
  ].entries()) {
    expect([
      await hasNote(viewer, `/api/availability/${ben.id}`),
      await hasNote(ben, `/api/view-as/${viewer.id}`),
      (await sockets[index].take('availability_update')).length > 0,
    ]).toEqual([isFriend, isFriend, isFriend]);
  }
});
