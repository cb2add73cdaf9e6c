import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect } from 'vitest';
import { MAX_GROUP_MEMBERS, MAX_JOIN_REQUESTS } from '#contract/limits.ts';
import { fingerprint } from '#core/text/fingerprint.ts';
import { previewLink } from '#server/pages/link-previews.ts';
import { dumpDatabase, test } from '#test/harness/api-test.ts';
import { groupChat, linkedGroup, openToNewcomers, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { availabilityOf, befriend, importBusy, makeAdmin } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';
import { isOpenGroupLink } from './link-access.ts';

const codeOf = async (reply) => (await reply).body.code;
const newsOf = async (person) => (await person.must.get('/api/notifications')).notifications.map(({ body }) => body);
const tokenOf = (join) => join.split('/').at(-1);
const waitingIn = async (person, chat) => (await person.must.get(chat)).waiting.map(({ firstName }) => firstName);
const answer = (organiser, group, status, ...people) =>
  organiser.put(`${group}/requests`, { status, userIds: people.map(({ id }) => id) });

/** Copies a person's row of `table`, and their account, so as to fill a group without hundreds of sign-ups. */
async function multiply({ ctx: { db } }, table, person, count) {
  const user = await db.selectFrom('users').selectAll().where('id', '=', person.id).executeTakeFirstOrThrow();
  const row = await db.selectFrom(table).selectAll().where('userId', '=', person.id).executeTakeFirstOrThrow();
  const ids = Array.from({ length: count }, () => randomUUID());
  const users = ids.map((id) => ({ ...user, id, email: `${id}@example.org`, username: null, signUpClientId: null }));
  await db.insertInto('users').values(users).execute();
  await db
    .insertInto(table)
    .values(ids.map((userId) => ({ ...row, userId })))
    .execute();
}

test('a name is enough for a group, whose link tells a visitor only what it should', async ({ app, ana, ben }) => {
  const body = { name: 'The old flat', withLink: true, clientId: 'once' };
  const [made, again] = await Promise.all([ana.must.post('/api/groups', body), ana.must.post('/api/groups', body)]);
  expect(again.link).toEqual(made.link);
  expect(await ana.must.put(`/api/groups/${made.id}/link`)).toEqual(made.link);
  expect(new URL(made.link.url).pathname).toBe(`/j/${made.link.token}`);
  const join = `/api/join/${made.link.token}`;
  expect(await ben.must.post(join)).toEqual({ id: made.id, status: 'member' });
  expect(await app.visitor().must.get(join)).toEqual({
    ...{ id: null, name: 'The old flat', size: 2, firstNames: ['Ana', 'Ben'], inviterName: 'Ana' },
    ...{ emoji: '🏠', cover: 'home', photoUrl: null },
    ...{ needsApproval: false, isFull: false, standing: null, sharing: null, hasBlockedMember: false },
  });
  expect(await ben.must.get(join)).toMatchObject({ id: made.id, standing: 'member' });
  await ben.must.put('/api/user/settings', { isSearchable: false });
  expect((await app.visitor().must.get(join)).firstNames).toEqual(['Ana']);
  expect(app.logged.join()).not.toContain(made.link.token);
});

test('a form that is sent again with other choices gets the link, or loses it', async ({ ana, ben }) => {
  await befriend(ana, ben);
  const create = (more) =>
    ana.must.post('/api/groups', { name: 'Trip', clientId: 'once', isCorrection: true, ...more });
  await create({ withLink: true });
  expect((await create({ withLink: false, memberIds: [ben.id] })).link).toBeNull();
  const { link } = await create({ withLink: true });
  expect((await ben.must.post(`/api/join/${link.token}`)).status).toBe('member');
});

test('a form that is sent again removes nobody whom it could not list', async ({ ana, ben }) => {
  const form = { name: 'Trip', clientId: 'once', withLink: true };
  await ben.must.post(`/api/join/${(await ana.must.post('/api/groups', form)).link.token}`);
  const corrected = await ana.must.post('/api/groups', { ...form, name: 'Trip to Lyon', isCorrection: true });
  expect(corrected).toMatchObject({ name: 'Trip to Lyon', memberCount: 2 });
});

test('a newcomer shares what they chose, and sees nothing earlier', async ({ ana, ben }) => {
  const { chat, join } = await linkedGroup(ana);
  await say(ana, chat, 'Before');
  await importBusy(ben, []);
  await Promise.all([ben.must.post(join), ben.must.post(join)]);
  expect(await ben.must.get(chat)).toMatchObject({ sharing: 'nothing', hasChosenSharing: false, memberCount: 2 });
  expect((await ben.must.get(`${chat}/messages`)).messages).toMatchObject([
    { news: 'joined', sender: { id: ana.id }, notice: { type: 'added', people: [{ id: ben.id }] } },
  ]);
  await ben.must.post(join, { sharing: 'slots' });
  await ben.must.post(join);
  expect(await ben.must.get(chat)).toMatchObject({ sharing: 'slots', hasChosenSharing: true });
  const { body } = await availabilityOf(ana, ben, '2027-03-02T14:00:00Z', '2027-03-02T15:00:00Z');
  expect(body.intervals).toMatchObject([{ status: 'available' }]);
});

test('twelve people behind one address join at once, and alert nobody', async ({ start }) => {
  const app = await start({ RATE_LIMITS: 'on' });
  const ana = await app.signUp('Ana');
  const { chat, join } = await linkedGroup(ana);
  const arrive = async (_, index) => {
    await app.visitor().must.get(join);
    await (await app.signUp(`Friend${index}`)).must.post(join, { sharing: 'slots' });
  };
  await Promise.all(Array.from({ length: 12 }, arrive));
  expect(await ana.must.get(chat)).toMatchObject({ memberCount: 13, seq: 12, unreadCount: 0 });
  expect(await newsOf(ana)).toEqual([]);
});

test('a link that was reset, closed or deleted is dead, and a stale page revives none', async ({ ana, ben }) => {
  const { group, join } = await linkedGroup(ana);
  const reset = () => ana.must.put(`${group}/link`, { resets: tokenOf(join) });
  const fresh = await reset();
  expect(await reset()).toEqual(fresh);
  await ana.must.delete(`${group}/link`);
  const stale = { needsApproval: true, seen: { hasOpenLink: [fingerprint(true)] } };
  expect(await codeOf(ana.put(`${group}/link`, stale))).toBe('changed_meanwhile');
  const last = await openToNewcomers(ana, group);
  await ana.must.delete(group);
  for (const path of [join, `/api/join/${fresh.token}`, last, '/api/join/unknown'])
    expect([await codeOf(ben.get(path)), await codeOf(ben.post(path))]).toEqual(Array(2).fill('group_link_dead'));
});

test('someone removed stays out until a friend adds them, and someone who left comes back', async ({ ana, ben }) => {
  const { group, join } = await linkedGroup(ana, ben);
  await ben.must.delete(`${group}/members/${ben.id}`);
  await ben.must.post(join);
  await ana.must.delete(`${group}/members/${ben.id}`);
  const fresh = await openToNewcomers(ana, group, { resets: tokenOf(join) });
  expect((await ben.post(fresh)).text).toBe((await ben.post(join)).text);
  await befriend(ana, ben);
  await ana.must.post(`${group}/members`, { memberIds: [ben.id] });
  await ben.must.delete(`${group}/members/${ben.id}`);
  expect((await ben.must.post(fresh)).status).toBe('member');
});

test('an organiser’s block looks like a dead link', async ({ ana, ben, chloe }) => {
  const { group, join } = await linkedGroup(ana, ben);
  await ana.must.put(`${group}/members/${ben.id}`, { isOrganiser: true });
  await chloe.must.put(`/api/blocks/${ben.id}`);
  expect(await codeOf(chloe.post(join))).toBe('organiser_blocked');
  await ben.must.put(`/api/blocks/${chloe.id}`);
  for (const method of ['get', 'post'])
    expect((await chloe[method](join)).text).toBe((await chloe[method]('/api/join/unknown')).text);
});

test('a plain member’s block does not show at the door, and holds inside', async ({ ana, ben, chloe }) => {
  const { chat, join } = await linkedGroup(ana, ben);
  await ben.must.put(chat, { sharing: 'exact' });
  const before = await chloe.must.get(join);
  await ben.must.put(`/api/blocks/${chloe.id}`);
  expect(await chloe.must.get(join)).toEqual(before);
  await chloe.must.put(`/api/blocks/${ben.id}`);
  expect((await chloe.must.get(join)).hasBlockedMember).toBe(true);
  await chloe.must.post(join);
  expect((await availabilityOf(chloe, ben, '2027-03-02', '2027-03-03')).status).toBe(403);
});

test('the maker of a link loses their say at the door with their role', async ({ ana, ben, chloe }) => {
  const { group, join: first } = await linkedGroup(ana, ben);
  await ana.must.put(`${group}/members/${ben.id}`, { isOrganiser: true });
  const join = await openToNewcomers(ben, group, { resets: tokenOf(first) });
  await ben.must.put(`/api/blocks/${chloe.id}`);
  expect(await codeOf(chloe.get(join))).toBe('group_link_dead');
  await ana.must.put(`${group}/members/${ben.id}`, { isOrganiser: false });
  expect((await chloe.must.get(join)).inviterName).toBe('Ana');
});

test('those who wait see nothing, and are told the answer', async ({ app, ana, ben, chloe }) => {
  const dev = await app.signUp('Dev');
  const { id, chat, group } = await linkedGroup(ana, dev);
  const join = await openToNewcomers(ana, group, { needsApproval: true });
  const socket = await connect(chloe);
  expect(await ben.must.post(join, { sharing: 'exact' })).toEqual({ id, status: 'pending' });
  for (const person of [ben, chloe]) await person.must.post(join);
  expect(await ben.must.get(join)).toMatchObject({ id: null, standing: 'pending', sharing: 'exact' });
  expect((await ben.get(chat)).status).toBe(404);
  expect((await availabilityOf(ana, ben, '2027-03-02', '2027-03-03')).status).toBe(403);
  expect(await newsOf(ana)).toEqual(['Chloé and Ben ask to join “Climbers”.']);
  expect([await waitingIn(ana, chat), await waitingIn(dev, chat)]).toEqual([['Ben', 'Chloé'], []]);
  expect((await answer(dev, group, 'accepted', ben)).status).toBe(403);

  await Promise.all([answer(ana, group, 'accepted', ben), answer(ana, group, 'accepted', ben)]);
  expect(await ben.must.get(chat)).toMatchObject({ sharing: 'exact', hasChosenSharing: true, memberCount: 3 });
  (await socket.flush()).length = 0;
  await answer(ana, group, 'declined', ben, chloe);
  expect(JSON.stringify(await socket.flush())).toContain('refresh');
  expect((await chloe.must.get(join)).standing).toBeNull();
  expect(await Promise.all([ana, ben, chloe].map(newsOf))).toEqual([
    [],
    ['You are now a member of “Climbers”.'],
    ['Your request to join “Climbers” was not accepted.'],
  ]);
});

test.for([
  ['is withdrawn', ({ ben, join }) => ben.must.delete(join), 404],
  ['is blocked', ({ ana, ben }) => ana.must.put(`/api/blocks/${ben.id}`), 404],
  ['meets a reset', ({ ana, group, join }) => ana.must.put(`${group}/link`, { resets: tokenOf(join) }), 404],
  ['meets a closed link', ({ ana, group }) => ana.must.delete(`${group}/link`), 404],
  ['needs no approval any more', ({ ana, group }) => ana.must.put(`${group}/link`, { needsApproval: false }), 200],
])('a request that %s waits no longer', async ([, end, status], { ana, ben }) => {
  const { chat, group } = await linkedGroup(ana);
  const join = await openToNewcomers(ana, group, { needsApproval: true });
  await ben.must.post(join);
  await end({ ana, ben, group, join });
  expect([await waitingIn(ana, chat), await newsOf(ana)]).toEqual([[], []]);
  await answer(ana, group, 'accepted', ben);
  expect((await ben.get(chat)).status).toBe(status);
});

test('a page that still shows a request as waiting neither renews it nor hides its approval', async ({ ana, ben }) => {
  const { chat, group, join } = await linkedGroup(ana);
  await openToNewcomers(ana, group, { needsApproval: true });
  const share = (sharing) => ben.post(join, { sharing, seen: { hasAsked: [fingerprint(true)] } });
  await ben.must.post(join);
  expect((await share('exact')).body.status).toBe('pending');
  await answer(ana, group, 'declined', ben);
  expect(await codeOf(share('exact'))).toBe('changed_meanwhile');
  expect([await waitingIn(ana, chat), (await newsOf(ben)).length]).toEqual([[], 1]);

  await ben.must.post(join);
  await answer(ana, group, 'accepted', ben);
  expect(await codeOf(ben.delete(join))).toBe('request_already_answered');
  await share('slots');
  expect((await ben.must.get(chat)).sharing).toBe('slots');
});

test('a request ends when someone who has blocked its author becomes an organiser', async ({ ana, ben, chloe }) => {
  const { chat, group } = await linkedGroup(ana, ben);
  const join = await openToNewcomers(ana, group, { needsApproval: true });
  await ben.must.put(`/api/blocks/${chloe.id}`);
  await chloe.must.post(join);
  await ana.must.put(`${group}/members/${ben.id}`, { isOrganiser: true });
  expect(await waitingIn(ben, chat)).toEqual([]);
  await answer(ana, group, 'accepted', chloe);
  expect((await chloe.get(chat)).status).toBe(404);
});

test('only so many may wait', async ({ app, ana, ben, chloe }) => {
  const { group } = await linkedGroup(ana);
  const join = await openToNewcomers(ana, group, { needsApproval: true });
  await ben.must.post(join);
  expect(await isOpenGroupLink(app.ctx, tokenOf(join))).toBe(true);
  await multiply(app, 'joinRequests', ben, MAX_JOIN_REQUESTS - 1);
  expect(await codeOf(chloe.post(join))).toBe('too_many_waiting');
  expect((await ben.must.post(join)).status).toBe('pending');
  expect(await isOpenGroupLink(app.ctx, tokenOf(join))).toBe(false);
});

test('the last place goes to one of two, and then the group says that it is full', async ({ app, ana, ben, chloe }) => {
  const { join } = await linkedGroup(ana);
  await multiply(app, 'members', ana, MAX_GROUP_MEMBERS - 2);
  const codes = await Promise.all([ben, chloe].map((person) => codeOf(person.post(join))));
  expect(codes.sort()).toEqual(['group_full', undefined]);
  expect(await app.visitor().must.get(join)).toMatchObject({ isFull: true, size: MAX_GROUP_MEMBERS });
  expect(await isOpenGroupLink(app.ctx, tokenOf(join))).toBe(false);
});

test('approving more people than fit lets nobody in', async ({ app, ana, ben, chloe }) => {
  const { chat, group } = await linkedGroup(ana);
  const join = await openToNewcomers(ana, group, { needsApproval: true });
  await multiply(app, 'members', ana, MAX_GROUP_MEMBERS - 2);
  for (const person of [ben, chloe]) await person.must.post(join);
  expect(await codeOf(answer(ana, group, 'accepted', ben, chloe))).toBe('group_full');
  expect(await waitingIn(ana, chat)).toEqual(['Ben', 'Chloé']);
});

test('organisers run the door, and the creator’s role passes to one of them', async ({ app, ana, ben, chloe }) => {
  const dev = await app.signUp('Dev');
  const { chat, group, join } = await linkedGroup(ana, ben, chloe, dev);
  const name = (by, person, isOrganiser = true) => by.put(`${group}/members/${person.id}`, { isOrganiser });
  for (const person of [chloe, dev]) await name(ana, person);
  expect(await newsOf(chloe)).toEqual(['Ana made you an organiser of “Climbers”.']);
  const refused = [
    ...[ben.put(`${group}/link`), ben.delete(`${group}/link`), name(ben, ben), name(chloe, ben)],
    ...[name(chloe, dev, false), chloe.delete(group)],
    ...[ana, dev].map(({ id }) => chloe.delete(`${group}/members/${id}`)),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual(refused.map(() => 403));
  await name(dev, dev, false);
  await chloe.must.delete(`${group}/members/${dev.id}`);
  await ana.must.delete(`${group}/members/${ana.id}`);
  expect(await ben.must.get(chat)).toMatchObject({ creatorId: chloe.id, isOrganiser: false, hasOpenLink: true });
  expect((await ana.must.get(join)).inviterName).toBe('Chloé');
});

test('a link rests while the person behind it is suspended', async ({ app, ana, ben, chloe }) => {
  const { join } = await linkedGroup(ana);
  await makeAdmin(app, chloe);
  for (const isSuspended of [true, false]) {
    await chloe.must.put(`/api/admin/users/${ana.id}`, { isSuspended });
    expect((await ben.get(join)).status).toBe(isSuspended ? 404 : 200);
    expect(await isOpenGroupLink(app.ctx, tokenOf(join))).toBe(!isSuspended);
  }
});

test('a suspended member is not named on the link, and does not inherit the group', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const { chat, group, join } = await linkedGroup(ana, ben, chloe);
  await ana.must.put(`${group}/members/${ben.id}`, { isOrganiser: true });
  await makeAdmin(app, ana);
  await ana.must.put(`/api/admin/users/${ben.id}`, { isSuspended: true });
  expect.soft((await app.visitor().must.get(join)).firstNames).toEqual(['Ana', 'Chloé']);
  await ana.must.delete(`${group}/members/${ana.id}`);
  expect((await chloe.must.get(chat)).creatorId).toBe(chloe.id);
  expect((await app.visitor().must.get(join)).inviterName).toBe('Chloé');
});

test('members are told whenever it gets easier for a stranger to see what they share', async ({ ana, ben, chloe }) => {
  const { chat, group } = await groupChat(ana, ben, chloe);
  await ben.must.put(chat, { sharing: 'slots' });
  const isTold = async (person) => {
    const { notifications } = await person.must.get('/api/notifications');
    await person.must.post('/api/notifications/read');
    return notifications.some(({ kind, isRead }) => kind === 'group_link_opened' && !isRead);
  };
  const told = [];
  for (const needsApproval of [true, true, false, true]) {
    await openToNewcomers(ana, group, { needsApproval });
    told.push(await isTold(ben));
  }
  expect([told, await isTold(chloe)]).toEqual([[true, false, true, false], false]);
  await ana.must.delete(`${group}/link`);
  const { messages } = await chloe.must.get(`${chat}/messages`);
  expect(messages.map(({ news }) => news)).toEqual(['link_guarded', 'link_opened', 'link_guarded', 'link_closed']);
  // Release 0.1.0 shows this as a message.
  expect(messages[1]).toMatchObject({ notice: null, content: expect.stringContaining('can now join') });
  expect((await chloe.must.get(chat)).unreadCount).toBe(0);
});

test('a picture follows the name until it is chosen, and a photo goes with its owner', async ({ app, ana, ben }) => {
  const { chat, group, join } = await linkedGroup(ana, ben);
  await ben.must.put(group, { name: 'Choir' });
  expect((await ana.must.get(chat)).look).toEqual({ emoji: '🎶', cover: 'music', photoUrl: null, isChosen: false });
  const photoId = (await upload(ben, await phonePhoto())).body.id;
  expect((await ana.put(`${group}/look`, { photoId })).status).toBe(404);
  for (const _ of ['first', 'repeat']) await ben.must.put(`${group}/look`, { emoji: '🦉', photoId });
  const shown = await app.visitor().must.get(join);
  expect(shown).toMatchObject({ emoji: '🦉', cover: 'music' });
  expect((await app.visitor().get(shown.photoUrl)).status).toBe(200);
  await ben.must.delete('/api/account', { confirmation: 'DELETE' });
  expect((await ana.must.get(chat)).look).toMatchObject({ emoji: '🦉', photoUrl: null });

  const ownId = (await upload(ana, await phonePhoto())).body.id;
  await ana.must.put(`${group}/look`, { photoId: ownId });
  await ana.must.delete(group);
  expect(await dumpDatabase(app)).not.toContain(tokenOf(join));
  expect(await app.ctx.db.selectFrom('images').select('id').execute()).toEqual([]);
});

test('the link previews in its maker’s language, with a picture of its own', async ({ app, ana, ben }) => {
  const { group, join } = await linkedGroup(ana, ben);
  await ana.must.put('/api/user/settings', { language: 'French' });
  const preview = () => previewLink(app.ctx, new URL(`/j/${tokenOf(join)}`, app.address), 'en');
  const { title, description, picture } = await preview();
  expect([title, description]).toEqual([
    'Climbers',
    'Ana t’invite dans ce groupe sur Bientôt. 2 membres\u00a0: Ana et Ben.',
  ]);
  const bytes = Buffer.from(await (await fetch(app.address + picture.path)).arrayBuffer());
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  await ana.must.delete(`${group}/link`);
  expect((await preview()).picture).toBeUndefined();
  expect((await fetch(app.address + picture.path)).status).toBe(404);
});
