import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { befriend } from '#test/harness/people.ts';
import { eveningOf, openToGuests, poll, takeNews, votesOn } from '#test/harness/plans.ts';

const vote = (person, plan, ...votes) => person.must.put(`${plan.path}/votes`, votesOn(plan, ...votes));
const isTold = async (person) =>
  (await takeNews(person)).includes('Everyone has answered “Dinner”. You can set the date.');
const placeOf = (plan, { id }) => `${plan.path}/people/${plan.people.find(({ person }) => person.id === id).id}`;

test('the host is told once, whoever then changes their mind or comes through the link', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await poll(ana, [ben, chloe]);
  await vote(ben, plan, 'yes');
  expect(await isTold(ana)).toBe(false);
  await vote(chloe, plan, 'no');
  expect([await isTold(ana), await isTold(ben)]).toEqual([true, false]);
  for (const next of [null, 'yes']) await vote(chloe, plan, next);
  await app.visitor().must.put(`${await openToGuests(ana, plan)}/answer`, { name: 'Sam', ...votesOn(plan, 'yes') });
  expect(await isTold(ana)).toBe(false);
});

test('two last votes at once tell the host, even one who has blocked the voters', async ({ ana, ben, chloe }) => {
  const plan = await poll(ana, [ben, chloe]);
  for (const { id } of [ben, chloe]) await ana.must.put(`/api/blocks/${id}`);
  await Promise.all([vote(ben, plan, 'yes'), vote(chloe, plan, 'yes')]);
  expect(await isTold(ana)).toBe(true);
});

test('a poll that only has a link never knows who everyone is', async ({ app, ana, ben }) => {
  const plan = await poll(ana, []);
  const link = await openToGuests(ana, plan);
  await vote(ana, plan, 'yes');
  const sam = app.visitor();
  for (const next of ['yes', null, 'no']) await sam.must.put(`${link}/answer`, { name: 'Sam', ...votesOn(plan, next) });
  await ben.must.post(`${link}/join`);
  await vote(ben, plan, 'yes');
  expect(await isTold(ana)).toBe(false);
});

test('a later invitation takes the news back, until that person has answered too', async ({ ana, ben, chloe }) => {
  const plan = await poll(ana, [ben]);
  await vote(ben, plan, 'yes');
  await befriend(ana, chloe);
  await ana.must.post(`${plan.path}/people`, { inviteeIds: [chloe.id] });
  expect(await isTold(ana)).toBe(false);
  await vote(chloe, plan, 'yes');
  expect(await isTold(ana)).toBe(true);
});

test('a vote that was taken back is waited for', async ({ ana, ben, chloe }) => {
  const plan = await poll(ana, [ben, chloe]);
  for (const next of ['yes', null]) await vote(ben, plan, next);
  await vote(chloe, plan, 'yes');
  expect(await isTold(ana)).toBe(false);
  await vote(ben, plan, 'no');
  expect(await isTold(ana)).toBe(true);
});

test('the last silent person’s leaving tells the host, unless the host removed them or is left alone', async ({
  ana,
  ben,
  chloe,
}) => {
  const left = await poll(ana, [ben, chloe]);
  const again = (...friends) =>
    ana.must
      .post('/api/polls', { title: 'Dinner', options: [eveningOf(4)], inviteeIds: friends.map(({ id }) => id) })
      .then((made) => ({ ...made, path: `/api/events/${made.id}` }));
  const [removed, alone] = [await again(ben, chloe), await again(chloe)];
  for (const plan of [left, removed]) await vote(ben, plan, 'yes');
  await ana.must.delete(placeOf(removed, chloe));
  await chloe.must.delete(placeOf(alone, chloe));
  expect(await isTold(ana)).toBe(false);
  await chloe.must.delete(placeOf(left, chloe));
  expect(await isTold(ana)).toBe(true);
});
