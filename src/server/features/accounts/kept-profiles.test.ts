import { expect } from 'vitest';
import { MINUTE } from '#core/time/instant.ts';
import { test as base, dumpDatabase, untilTestEnds } from '#test/harness/api-test.ts';
import { directChat, groupChat, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { befriend } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { startPushService } from '#test/stand-ins/push-service.ts';

const setPicture = async (person) =>
  (await upload(person, await phonePhoto(), '/api/profile/picture', 'PUT')).body.profileImageUrl;
const rename = (person, firstName) =>
  person.must.put('/api/profile', { firstName, lastName: 'New', username: `${firstName.toLowerCase()}_new` });
const countImages = async ({ ctx }) => (await ctx.db.selectFrom('images').select('id').execute()).length;

/** Ana has removed Ben, with whom she had a direct chat. */
const test = base.extend({
  parted: async ({ ana, ben }, use) => {
    const [chat, picture] = [await directChat(ana, ben), await setPicture(ana)];
    await ana.must.delete(`/api/friends/${ben.id}`);
    await use({ chat, picture, seenByBen: async () => (await ben.must.get(chat)).friend });
  },
});

test('a replaced picture stays for the former friend alone, until they are friends again', async ({
  app,
  ana,
  ben,
  chloe,
  parted,
}) => {
  const current = await setPicture(ana);
  await rename(ana, 'Zoe');
  expect([(await ben.get(parted.picture)).status, (await chloe.get(parted.picture)).status]).toEqual([200, 404]);
  await befriend(ben, ana);
  expect(await parted.seenByBen()).toMatchObject({ firstName: 'Zoe', profileImageUrl: current });
  expect(await countImages(app)).toBe(1);

  await ben.must.delete(`/api/friends/${ana.id}`);
  await rename(ana, 'Yara');
  expect(await parted.seenByBen()).toMatchObject({ firstName: 'Zoe' });
});

test.for([
  ['a group', (chloe, both) => groupChat(chloe, ...both)],
  ['a plan that is not over', (chloe, both) => host(chloe, both)],
])(
  'someone who still shares %s sees each new name everywhere, and is told',
  async ([, share], { app, ana, ben, chloe, parted }) => {
    await share(chloe, [ana, ben]);
    await ana.must.put(`/api/blocks/${ben.id}`);
    const socket = await connect(ben);
    await rename(ana, 'Zoe');
    const current = await setPicture(ana);
    expect(await parted.seenByBen()).toMatchObject({ firstName: 'Zoe', profileImageUrl: current });
    expect((await socket.settle()).flatMap(({ topics = [] }) => topics)).toContainEqual({
      kind: 'profile',
      id: ana.id,
    });
    expect(await countImages(app)).toBe(1);
  },
);

test('a group that both join later shows the current name', async ({ ana, ben, chloe, parted }) => {
  await rename(ana, 'Zoe');
  const { chat } = await groupChat(chloe, ana, ben);
  await say(ana, chat, 'Hello');
  expect((await ben.must.get(`${chat}/messages`)).messages[0].sender.firstName).toBe('Zoe');
  expect(await parted.seenByBen()).toMatchObject({ firstName: 'Ana' });
});

test('asking to be friends shows my current name, and declining does not', async ({ ana, ben, parted }) => {
  await rename(ana, 'Zoe');
  const socket = await connect(ben);
  const { id } = await ben.must.post('/api/friend-requests', { userId: ana.id });
  await ana.must.put(`/api/friend-requests/${id}`, { status: 'declined' });
  expect((await socket.next('friend_request_response')).addressee.firstName).toBe('Ana');
  await ana.must.post('/api/friend-requests', { userId: ben.id });
  expect((await ben.must.get('/api/friend-requests')).incoming[0].person.firstName).toBe('Zoe');
  expect(await parted.seenByBen()).toMatchObject({ firstName: 'Zoe' });
});

test('search finds a former friend by the kept name, or by the whole of a new username', async ({
  ana,
  ben,
  parted: _,
}) => {
  await rename(ana, 'Zoe');
  const find = async (q) => (await ben.must.get(`/api/users/search?q=${q}`)).map(({ username }) => username);
  expect([await find('ana'), await find('zoe'), await find('zoe_new')]).toEqual([['ana_test'], [], ['ana_test']]);
});

test('a stranger who is blocked keeps what they saw, until the block is lifted', async ({ ana, ben }) => {
  const seen = async () =>
    (await ben.must.get(`/api/view-as/${ana.id}?from=2027-03-02&to=2027-03-03`)).person.firstName;
  await ana.must.put(`/api/blocks/${ben.id}`);
  await rename(ana, 'Zoe');
  expect(await seen()).toBe('Ana');
  await ana.must.delete(`/api/blocks/${ben.id}`);
  expect(await seen()).toBe('Zoe');
});

test('lifting the block of a former friend shows nothing new', async ({ ana, ben, parted }) => {
  await rename(ana, 'Zoe');
  await ana.must.put(`/api/blocks/${ben.id}`);
  await ana.must.delete(`/api/blocks/${ben.id}`);
  expect(await parted.seenByBen()).toMatchObject({ firstName: 'Ana' });
});

test('a push that was still waiting carries the kept name', async ({ start }) => {
  const push = await untilTestEnds(startPushService());
  const app = await start({}, { network: networkOf(push) });
  const [ana, ben] = [await app.signUp('Ana'), await app.signUp('Ben')];
  const chat = await directChat(ana, ben);
  const device = await push.subscribe(ben);
  await say(ana, chat, 'Goodbye');
  await ana.must.put(`/api/blocks/${ben.id}`);
  await rename(ana, 'Zoe');
  app.clock.advance(MINUTE);
  await app.jobs.drain();
  expect(device.take()).toMatchObject([{ title: 'Ana Test' }]);
});

test('the kept copy goes with the account that it shows', async ({ app, ana, parted }) => {
  await setPicture(ana);
  await ana.must.delete('/api/account', { confirmation: 'DELETE' });
  expect([await parted.seenByBen(), await countImages(app)]).toEqual([null, 0]);
  expect(await dumpDatabase(app)).not.toContain('ana_test');
});

test('a picture that was kept for one viewer goes with their account', async ({ app, ana, ben, parted: _ }) => {
  await setPicture(ana);
  await ben.must.delete('/api/account', { confirmation: 'DELETE' });
  expect(await countImages(app)).toBe(1);
});
