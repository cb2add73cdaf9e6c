import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';

async function linkOf(person) {
  return Object.fromEntries(new URL((await person.must.get('/api/invite-link')).url).searchParams);
}

const open = (person, { inviter, token }) => person.must.put(`/api/received-invites/${inviter}`, { token });
const add = (person, { inviter }) => person.must.post(`/api/received-invites/${inviter}/accept`);

test('an invite link is on the public address, and stays the same', async ({ start }) => {
  const ana = await (await start({ PUBLIC_URL: 'https://bientot.example.org/' })).signUp('Ana');
  const links = await Promise.all([1, 2, 3].map(() => ana.must.get('/api/invite-link')));
  expect(links[0].url).toMatch(
    new RegExp(`^https://bientot.example.org/\\?ref=friend_invite&inviter=${ana.id}&token=[\\w-]{32}$`),
  );
  expect(new Set(links.map(({ url }) => url)).size).toBe(1);
});

test('a valid link makes friends in one tap, and the inviter shares only slots until they choose', async ({
  ana,
  ben,
}) => {
  const link = await linkOf(ana);
  await open(ben, link);
  await open(ben, { inviter: ana.id });
  expect(await ben.must.get('/api/received-invites')).toMatchObject([
    { inviter: { firstName: 'Ana' }, isTrusted: true },
  ]);
  expect(await ana.must.get('/api/friends')).toEqual([]);

  expect((await add(ben, link)).status).toBe('accepted');
  expect(await ben.must.get('/api/received-invites')).toEqual([]);
  expect(await ben.must.get('/api/friends')).toMatchObject([{ id: ana.id, sharing: 'exact', awaitsReview: false }]);
  expect(await ana.must.get('/api/friends')).toMatchObject([{ id: ben.id, sharing: 'slots', awaitsReview: true }]);
  expect(await ana.must.put(`/api/friends/${ben.id}`, { sharing: 'exact' })).toMatchObject({ awaitsReview: false });
});

async function comeBy(person, link) {
  await open(person, link);
  await add(person, link);
}

const choose = (person, sharing) => person.must.put('/api/invite-link', { sharing });
const levelsOf = async (person) =>
  (await person.must.get('/api/friends')).map(({ firstName, sharing, awaitsReview }) =>
    [firstName, sharing, ...(awaitsReview ? ['waits'] : [])].join(' '),
  );

test.for(['exact', 'slots', 'nothing'])(
  'a link at %s gives that level, also once reset',
  async (level, { ana, ben }) => {
    expect(await choose(ana, level)).toEqual({ url: (await ana.must.get('/api/invite-link')).url, sharing: level });
    expect(await ana.must.post('/api/invite-link/reset')).toMatchObject({ sharing: level });
    await comeBy(ben, await linkOf(ana));
    expect([await levelsOf(ana), await levelsOf(ben)]).toEqual([[`Ben ${level}`], ['Ana exact']]);
  },
);

test('the first choice settles those who wait, and a later one holds only for newcomers', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const link = await linkOf(ana);
  expect((await ana.must.get('/api/invite-link')).sharing).toBeNull();
  const [dev, eve] = [await app.signUp('Dev'), await app.signUp('Eve')];
  for (const person of [ben, dev]) await comeBy(person, link);
  await comeBy(chloe, await linkOf(ben));
  await ana.must.put(`/api/friends/${dev.id}`, { sharing: 'slots' });
  await choose(ana, 'exact');
  expect(await levelsOf(ana)).toEqual(['Ben exact', 'Dev slots']);
  expect((await levelsOf(ben))[1]).toMatch(/slots waits$/);

  await choose(ana, 'nothing');
  await comeBy(eve, link);
  expect(await levelsOf(ana)).toEqual(['Ben exact', 'Dev slots', 'Eve nothing']);
});

test('the link’s level holds for someone whom the inviter had also asked', async ({ ana, ben }) => {
  const link = await linkOf(ana);
  await choose(ana, 'nothing');
  await ana.must.post('/api/friend-requests', { userId: ben.id });
  await comeBy(ben, link);
  expect(await levelsOf(ana)).toEqual(['Ben nothing']);
});

test('someone who comes during the first choice gets its level', async ({ app, ana }) => {
  const link = await linkOf(ana);
  const people = await Promise.all(['Ben', 'Dev', 'Eve'].map((name) => app.signUp(name)));
  for (const person of people) await open(person, link);
  await Promise.all([add(people[0], link), add(people[1], link), choose(ana, 'nothing'), add(people[2], link)]);
  expect(await levelsOf(ana)).toEqual(['Ben nothing', 'Dev nothing', 'Eve nothing']);
});

test.for([undefined, 'forged'])('a link with the token %s sends an ordinary request', async (token, { ana, ben }) => {
  const link = { ...(await linkOf(ana)), token };
  await open(ben, link);
  expect((await add(ben, link)).status).toBe('pending');
  expect((await ana.must.get('/api/friend-requests')).incoming).toHaveLength(1);
});

test('resetting a link disarms the copies already opened', async ({ ana, ben }) => {
  const link = await linkOf(ana);
  await open(ben, link);
  await ana.must.post('/api/invite-link/reset');
  expect((await add(ben, link)).status).toBe('pending');
});

test("a visitor learns the inviter's first name only with the token, which is never logged", async ({ app, ana }) => {
  const { token } = await linkOf(ana);
  expect(await app.visitor().must.get(`/api/inviters/${ana.id}?token=${token}`)).toEqual({ firstName: 'Ana' });
  expect((await app.visitor().get(`/api/inviters/${ana.id}?token=forged`)).status).toBe(404);
  expect((await app.visitor().get(`/api/inviters/${ana.id}`)).status).toBe(404);
  expect(app.logged.join()).toContain('/api/inviters/:inviterId');
  expect(app.logged.join()).not.toContain(token);
});

test("my own link, a friend's, and one that I dismissed leave nothing to answer", async ({ ana, ben, chloe }) => {
  const link = await linkOf(ana);
  await open(ben, link);
  await add(ben, link);
  for (const person of [ana, ben, chloe]) await open(person, link);
  await chloe.must.delete(`/api/received-invites/${ana.id}`);
  for (const person of [ana, ben, chloe]) expect(await person.must.get('/api/received-invites')).toEqual([]);
});

test('someone whom the inviter removed cannot come back by the same link', async ({ ana, ben, chloe }) => {
  const link = await linkOf(ana);
  await open(ben, link);
  await add(ben, link);
  await ana.must.delete(`/api/friends/${ben.id}`);
  await open(ben, link);
  expect((await add(ben, link)).status).toBe('pending');
  await open(chloe, link);
  expect((await add(chloe, link)).status).toBe('accepted');
});
