import { expect } from 'vitest';
import { MAX_MEETUPS } from '#contract/limits.ts';
import { DAY } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { befriend, importBusy } from '#test/harness/people.ts';
import { host, rsvp, SUNDAYS } from '#test/harness/plans.ts';

// The clock starts on Monday 1 March, at 08:00 in Paris.
const evening = (day) => [`2027-03-0${day}T17:00:00Z`, `2027-03-0${day}T22:00:00Z`];
const meetupsOf = (person) => person.must.get('/api/meetups');
const proposalFor = async (person) => (await meetupsOf(person))[0]?.proposal;

async function makeClose(one, other) {
  await befriend(one, other);
  await one.must.put(`/api/friends/${other.id}`, { label: 'close_friend' });
}

test('a group gets its first evening with everyone free, and the week around it', async ({ app, ana, chloe }) => {
  const dev = await app.signUp('Dev');
  const { id } = await groupChat(ana, dev, chloe);
  await importBusy(ana, [evening(1)]);
  await importBusy(chloe, [evening(2), [...evening(3), 'tentative']]);
  await importBusy(dev, [evening(4)]);
  const [meetup, ...others] = await meetupsOf(ana);
  expect(others).toEqual([]);
  expect(meetup).toMatchObject({ id, isGroup: true, isDue: false, hasPlan: false, lastMetAt: null });
  expect(meetup.people.map(({ firstName }) => firstName)).toEqual(['Ana', 'Chloé', 'Dev']);
  const { statuses, dates, ...time } = meetup.proposal;
  expect(time).toEqual({
    start: '2027-03-05T18:00:00Z',
    end: '2027-03-05T20:00:00Z',
    date: '2027-03-05',
    slot: 'evening',
    free: 3,
  });
  expect([dates[0], dates.length]).toEqual(['2027-03-01', 7]);
  expect(statuses.map((row) => row.slice(0, 5))).toEqual([
    ['busy', 'available', 'available', 'available', 'available'],
    ['available', 'busy', 'tentative', 'available', 'available'],
    ['available', 'available', 'available', 'busy', 'available'],
  ]);
});

test('unknown people never count as free, and most of a group must be known to be', async ({ app, ana, chloe }) => {
  const [dev, eli] = [await app.signUp('Dev'), await app.signUp('Eli')];
  await groupChat(ana, chloe, dev, eli);
  await Promise.all([importBusy(ana, []), importBusy(chloe, [])]);
  expect(await meetupsOf(ana)).toEqual([]);
  await importBusy(dev, []);
  const { free, statuses } = await proposalFor(ana);
  expect([free, new Set(statuses[3])]).toEqual([3, new Set(['unknown'])]);
  // Chloé is not Dev's friend, and he shares nothing with the group.
  expect(await meetupsOf(chloe)).toEqual([]);
});

test('only close friends are proposed, and hiding looks like having no calendar', async ({ ana, chloe }) => {
  await befriend(ana, chloe);
  await Promise.all([importBusy(ana, []), importBusy(chloe, [])]);
  expect(await meetupsOf(ana)).toEqual([]);
  await makeClose(ana, chloe);
  expect(await meetupsOf(ana)).toMatchObject([{ id: chloe.id, isGroup: false, proposal: { date: '2027-03-01' } }]);
  expect(await meetupsOf(chloe)).toEqual([]);
  await chloe.must.put(`/api/friends/${ana.id}`, { sharing: 'nothing' });
  expect(await meetupsOf(ana)).toEqual([]);
});

test('the free hours inside a slot are used only if I may see them', async ({ ana, chloe }) => {
  await makeClose(ana, chloe);
  await Promise.all([importBusy(ana, []), importBusy(chloe, [['2027-03-01T17:00:00Z', '2027-03-01T19:00:00Z']])]);
  expect((await proposalFor(ana)).start).toBe('2027-03-01T19:00:00Z');
  await chloe.must.put(`/api/friends/${ana.id}`, { sharing: 'slots' });
  expect((await proposalFor(ana)).start).toBe('2027-03-02T18:00:00Z');
});

test('a time is never short of notice, and its grid starts with the first day that is left', async ({
  app,
  ana,
  chloe,
}) => {
  await makeClose(ana, chloe);
  await Promise.all([importBusy(ana, []), importBusy(chloe, [])]);
  app.clock.advance(DAY / 2);
  expect(await proposalFor(ana)).toMatchObject({ date: '2027-03-02', dates: { 0: '2027-03-02' } });
});

test('friends in other zones get hours that are within both their days', async ({ ana, ben }) => {
  await makeClose(ben, ana);
  await Promise.all([importBusy(ana, []), importBusy(ben, [])]);
  // Montreal's evenings are night in Paris, so the first shared time off work is Saturday at 15:00 there.
  expect(await proposalFor(ben)).toMatchObject({ start: '2027-03-06T20:00:00Z', slot: 'afternoon' });
});

test('a whole group comes before single friends, and the list is short', async ({ app, ana }) => {
  const friends = await Promise.all(['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name) => app.signUp(name)));
  for (const friend of friends) await makeClose(ana, friend);
  await Promise.all([ana, ...friends].map((person) => importBusy(person, [])));
  const { id } = await groupChat(ana, ...friends);
  const meetups = await meetupsOf(ana);
  expect([meetups.length, meetups[0].id]).toEqual([MAX_MEETUPS, id]);
  // One friend may come this evening, but a group gets a day's notice.
  expect(meetups.slice(0, 2).map(({ proposal }) => proposal.date)).toEqual(['2027-03-02', '2027-03-01']);
});

test('a proposal goes once it is taken up, and the others keep clear of its evening', async ({ app, ana, chloe }) => {
  const dev = await app.signUp('Dev');
  await makeClose(ana, chloe);
  const { id } = await groupChat(ana, chloe, dev);
  await Promise.all([importBusy(ana, [evening(1)]), importBusy(chloe, []), importBusy(dev, [])]);
  const days = async () => (await meetupsOf(ana)).map(({ id, proposal }) => [id, proposal.date]);
  expect(await days()).toEqual([
    [id, '2027-03-02'],
    [chloe.id, '2027-03-02'],
  ]);
  await host(ana, [chloe, dev], { conversationId: id });
  expect(await days()).toEqual([[chloe.id, '2027-03-03']]);
  await host(ana, [chloe], { startDate: '2027-03-20', endDate: '2027-03-20' });
  expect(await days()).toEqual([]);
});

test('a friend is not proposed while I am going to one date of their series, whatever I said of the rest', async ({
  ana,
  chloe,
}) => {
  await makeClose(ana, chloe);
  await Promise.all([importBusy(ana, []), importBusy(chloe, [])]);
  const series = await host(chloe, [ana], SUNDAYS);
  await rsvp(ana, series, 'declined');
  expect(await meetupsOf(ana)).toHaveLength(1);
  await rsvp(ana, series, 'accepted', { date: '2027-03-07' });
  expect(await meetupsOf(ana)).toEqual([]);
});
