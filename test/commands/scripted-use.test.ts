import { randomUUID } from 'node:crypto';
import { afterAll, test as base, expect } from 'vitest';
import { calendar, event } from '#test/calendars/calendar-text.ts';
import { createClient } from '#test/harness/client.ts';
import { befriend, PASSWORD } from '#test/harness/people.ts';
import { startServerProcess } from '#test/harness/server-process.ts';
import { connect } from '#test/harness/socket.ts';
import { startFeed } from '#test/stand-ins/feed.ts';

// The built server, driven as a script drives it: the smallest bodies, a cookie, no Origin, and accounts with no profile.
// Programs depend on every name here, so none may change.

const dateIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const [DATE, NEXT_DATE] = [dateIn(3), dateIn(4)];
const at = (time) => `${DATE}T${time}:00Z`;
const MEETING = calendar(event(`DTSTART:${DATE.replaceAll('-', '')}T090000Z`, 'DURATION:PT1H'));
const [text, number] = [expect.any(String), expect.any(Number)];

const feed = await startFeed(MEETING);
const server = await startServerProcess({ settings: { ALLOW_PRIVATE_HOSTS: feed.host, RATE_LIMITS: 'on' } });
afterAll(() => Promise.all([server.stop(), feed.stop()]));

/** Sends it twice with one clientId, which must make one thing. */
async function create(person, path, body) {
  const clientId = randomUUID();
  const created = await person.must.post(path, { ...body, clientId });
  expect((await person.must.post(path, { ...body, clientId })).id).toBe(created.id);
  return created;
}

async function register(use) {
  const client = createClient(server.url.replace('localhost', '127.0.0.1'));
  const account = { email: `${randomUUID()}@example.org`, password: PASSWORD };
  await use({ ...client, ...(await create(client, '/api/auth/register', account)) });
}

const importDay = (person, busy) =>
  create(person, '/api/calendar/imports', { name: 'work', from: dateIn(-900), to: dateIn(900), busy, warnings: [] });

const test = base.extend({
  ana: ({ task: _ }, use) => register(use),
  ben: ({ task: _ }, use) => register(use),
});

test('an account', async ({ ana }) => {
  for (const path of ['/healthz', '/readyz', '/api/openapi.json', '/api/account/export', '/sw.js'])
    await ana.must.get(path);
  const login = await ana.get('/api/login?ref=friend_invite&inviter=1&redirect_after=%2Fcalendar');
  expect(login.headers.get('location')).toBe('/login?ref=friend_invite&inviter=1&redirect_after=%2Fcalendar');

  await ana.must.post('/api/auth/logout');
  const refusal = await ana.get('/api/profile/username/availability/anabel');
  expect([refusal.status, refusal.body]).toEqual([401, { code: text, message: 'Please log in first' }]);
  await ana.must.post('/api/auth/login', { email: ana.email, password: PASSWORD, stayConnected: true });
  expect(await ana.must.get('/api/profile/username/availability/anabel')).toEqual({ available: true, message: text });
  const profile = { firstName: 'Ana', lastName: 'Bel', username: 'anabel' };
  await ana.must.put('/api/profile', profile);
  expect(await ana.must.get('/api/auth/user')).toMatchObject({ id: ana.id, ...profile, profileImageUrl: null });

  const settings = { backgroundTheme: 'ocean', darkMode: 'true', language: 'French', timeZone: 'Asia/Tokyo' };
  for (const [name, value] of Object.entries(settings)) await ana.must.put('/api/user/settings', { [name]: value });
  expect(await ana.must.get('/api/user/settings')).toMatchObject(settings);

  // Bytes are sent with no content type.
  const body = Buffer.from('{"confirmation": "SUPPRESSION"}');
  await fetch(`${ana.origin}/api/account`, { method: 'DELETE', body, headers: { cookie: ana.cookie() } });
  expect((await ana.get('/api/auth/user')).status).toBe(401);
});

test('friends', async ({ ana, ben }) => {
  await ben.must.put('/api/profile', { firstName: 'Ben', lastName: 'Oit', username: 'benoit' });
  const [anas, bens] = [await connect(ana), await connect(ben)];
  const { id, status } = await create(ana, '/api/friend-requests', { username: 'benoit' });
  expect(await ben.must.get('/api/friend-requests')).toMatchObject({ incoming: [{ id, status }], outgoing: [] });
  await ben.must.put(`/api/friend-requests/${id}`, { status: 'accepted' });
  expect(await bens.take('friend_request')).toHaveLength(1);
  expect(await anas.next('friend_request_response')).toMatchObject({
    status: 'accepted',
    addressee: { firstName: 'Ben' },
  });
  expect((await anas.take('users_online_list')).at(-1)).toEqual({ userIds: [ben.id] });

  bens.raw.close();
  expect(await anas.next('user_offline')).toEqual({ userId: ben.id });
  await connect(ben);
  expect(await anas.next('user_online')).toEqual({ userId: ben.id });

  for (const change of [{ label: 'family' }, { customLabel: 'Choir' }, { sharing: 'slots' }])
    expect(await ana.must.put(`/api/friends/${ben.id}`, change)).toMatchObject(change);
  expect(await ana.must.get('/api/friends')).toMatchObject([{ id: ben.id, username: 'benoit', lastName: 'Oit' }]);
  await ana.must.delete(`/api/friends/${ben.id}`);
  expect(await ben.must.get('/api/friends')).toEqual([]);
});

test.for(['application/json', 'application/x-www-form-urlencoded', undefined])(
  'blocks, with no body and the content type %s',
  async (type, { ana, ben }) => {
    const options = { headers: type && { 'content-type': type } };
    expect((await ana.request('PUT', `/api/blocks/${ben.id}`, options)).status).toBe(204);
    expect((await ben.post('/api/friend-requests', { userId: ana.id })).status).toBe(404);
    expect((await ana.request('DELETE', `/api/blocks/${ben.id}`, options)).status).toBe(204);
    expect((await ben.post('/api/friend-requests', { userId: ana.id })).status).toBe(201);
  },
);

test('calendars and availability', async ({ ana, ben }) => {
  await befriend(ana, ben);
  const bens = await connect(ben);
  await importDay(ana, [{ start: at('12:00'), end: at('18:00'), status: 'busy' }]);
  expect(await bens.next('availability_update')).toEqual({ userId: ana.id });
  await create(ana, '/api/calendar/links', { url: feed.url });
  await ana.must.put('/api/availability/slots', { date: DATE, slot: 'evening', status: 'busy', note: 'Choir' });

  const seen = await ben.get(`/api/availability/${ana.id}?from=${at('00:00')}&to=${NEXT_DATE}T00:00:00.000Z`);
  expect((await ben.get(`/api/availability/${ana.id}?from=${DATE}&to=${NEXT_DATE}`)).text).toBe(seen.text);
  expect(seen.body.intervals).toContainEqual({ start: at('09:00'), end: at('10:00'), status: 'busy' });
  expect(seen.body.slots[2]).toMatchObject({ date: DATE, slot: 'evening', status: 'busy', note: 'Choir' });
  const question = { userIds: [ana.id], optionalUserIds: [], from: DATE, to: NEXT_DATE, minutes: 120 };
  const people = [
    { userId: ben.id, status: 'unknown' },
    { userId: ana.id, status: 'available' },
  ];
  expect((await ben.must.post('/api/suggestions', question)).suggestions).toMatchObject([
    { start: at('10:00'), end: at('12:00'), people },
  ]);
  await ana.must.put('/api/availability/slots', { date: DATE, slot: 'evening', status: null });

  feed.interfere(() => ({ status: 500 }));
  await ana.must.post('/api/calendar/sync');
  expect(await ana.must.get('/api/calendar/sources')).toMatchObject([
    { id: text, kind: 'file', name: 'work', state: 'ok', syncedAt: text },
    { kind: 'link', state: 'failing' },
  ]);
});

test('chat', async ({ ana, ben }) => {
  await befriend(ana, ben);
  const [anas, bens] = [await connect(ana), await connect(ben)];
  const { id } = await create(ana, '/api/conversations', { friendId: ben.id });
  const chat = `/api/conversations/${id}`;
  anas.send('typing_start', { conversationId: id, userId: ana.id, user: { firstName: '', lastName: '', email: '' } });
  expect(await bens.next('user_typing')).toMatchObject({ conversationId: id, userId: ana.id });

  const first = await create(ana, `${chat}/messages`, { content: 'Hi' });
  const second = await create(ben, `${chat}/messages`, { content: 'Hello' });
  expect(first).toMatchObject({ seq: 1, rev: 1, clientId: text, conversationId: id, content: 'Hi', createdAt: text });
  expect(await bens.take('new_message')).toEqual([
    { ...first, sender: expect.objectContaining({ id: ana.id }) },
    second,
  ]);
  expect(await ben.must.get(`${chat}/messages?after=0&limit=1`)).toMatchObject({ messages: [first], hasMore: true });
  expect(await ben.must.get(`${chat}/messages?before=2&limit=200`)).toMatchObject({
    messages: [first],
    hasMore: false,
  });
  expect(await ben.must.get(`${chat}/changes?since=1`)).toEqual({
    messages: [second],
    rev: number,
    epoch: text,
    hasMore: false,
  });

  const group = await create(ana, '/api/groups', { name: 'Choir', memberIds: [ben.id] });
  expect(await bens.take('refresh_conversations')).not.toEqual([]);
  expect(await ben.must.get('/api/conversations')).toMatchObject([{ id: group.id }, { id }]);
  expect((await ben.delete(`/api/groups/${group.id}`)).status).toBe(403);
  await ana.must.delete(`/api/groups/${group.id}`);
  expect(await ben.must.get('/api/groups')).toEqual([]);
});

test('plans', async ({ ana, ben }) => {
  await befriend(ana, ben);
  const least = { title: 'Picnic', startDate: DATE, endDate: DATE };
  await create(ana, '/api/events', least);
  await create(ana, '/api/events', { ...least, description: 'Bring a hat', location: 'Park', timeSlots: ['morning'] });
  const series = { endDate: dateIn(30), isRecurring: true, daysOfWeek: [1, 2, 3, 4, 5, 6, 7], inviteeIds: [ben.id] };
  const times = { startTime: '19:00', endTime: '20:00', timeZone: 'UTC' };
  const path = `/api/events/${(await create(ana, '/api/events', { ...least, ...series, ...times })).id}`;

  await ben.must.put(`${path}/rsvp`, { status: 'accepted' });
  await ben.must.put(`${path}/rsvp`, { status: 'maybe', date: DATE });
  const { intervals } = await ana.must.get(`/api/availability/${ben.id}?from=${DATE}&to=${dateIn(5)}`);
  expect(intervals).toContainEqual({ start: `${NEXT_DATE}T19:00:00Z`, end: `${NEXT_DATE}T20:00:00Z`, status: 'busy' });
  expect((await ben.get(`${path}/calendar.ics`)).text).toContain('SUMMARY:Picnic');
  await ana.must.delete(path);
  expect((await ben.get(`${path}/calendar.ics`)).status).toBe(404);
});

test('ideas', async ({ ana, ben }) => {
  await Promise.all([befriend(ana, ben), importDay(ana, []), importDay(ben, [])]);
  await create(ana, '/api/ideas', { category: 'diy', title: 'Shelf', minutes: 60, minPeople: 3 });
  const { id } = await create(ana, '/api/ideas', { category: 'games', title: 'Go' });
  await ben.must.put(`/api/ideas/${id}/interest`, { interest: 'want' });
  const match = { idea: { id }, userIds: [ben.id, ana.id], start: text, end: text };
  expect(await ben.must.get('/api/ideas/matches')).toMatchObject([match]);
  await ben.must.put(`/api/ideas/${id}/interest`, { interest: null });
  expect(await ana.must.get('/api/ideas/matches')).toEqual([]);
});
