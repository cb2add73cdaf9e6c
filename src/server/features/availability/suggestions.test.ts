import { expect } from 'vitest';
import { countQueries, test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { befriend, importBusy } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';

const TUESDAY = { from: '2027-03-02T00:00:00Z', to: '2027-03-03T00:00:00Z', minutes: 120 };
const suggest = async (person, question) =>
  (await person.must.post('/api/suggestions', { ...TUESDAY, ...question })).suggestions;
const statusesOf = ({ people }) => people.map(({ status }) => status);

test('two people in different zones get the one time that both have', async ({ ana, ben }) => {
  await befriend(ana, ben);
  await importBusy(ana, [['2027-03-02T08:00:00Z', '2027-03-02T17:30:00Z']]);
  await importBusy(ben, [['2027-03-02T19:30:00Z', '2027-03-02T23:00:00Z']]);
  expect(await suggest(ana, { userIds: [ben.id, ben.id, ana.id] })).toEqual([
    {
      start: '2027-03-02T17:30:00Z',
      end: '2027-03-02T19:30:00Z',
      people: [
        { userId: ana.id, status: 'available', timeZone: 'Europe/Paris' },
        { userId: ben.id, status: 'available', timeZone: 'America/Montreal' },
      ],
    },
  ]);
  expect(await suggest(ana, { userIds: [ben.id], minutes: 121 })).toEqual([]);
});

test('someone with no data is unknown, never free', async ({ ana, ben }) => {
  await befriend(ana, ben);
  await importBusy(ana, []);
  const suggestions = await suggest(ana, { userIds: [ben.id] });
  expect(new Set(suggestions.map((suggestion) => statusesOf(suggestion).join()))).toEqual(
    new Set(['available,unknown']),
  );
});

test('an optional person rules nothing out, but the time that suits them comes first', async ({ ana, chloe }) => {
  await befriend(ana, chloe);
  await importBusy(ana, []);
  await importBusy(chloe, [['2027-03-02T07:00:00Z', '2027-03-02T20:00:00Z']]);
  const [first, second] = await suggest(ana, { userIds: [], optionalUserIds: [chloe.id] });
  expect([first.start, statusesOf(first)]).toEqual(['2027-03-02T20:00:00Z', ['available', 'available']]);
  expect(statusesOf(second)).toEqual(['available', 'busy']);
});

test('suggestions do not tell when, within a slot, a friend who shares slots is busy', async ({ ana, chloe }) => {
  await Promise.all([befriend(ana, chloe), importBusy(ana, [])]);
  const afternoon = { userIds: [chloe.id], from: '2027-03-02T11:00:00Z', to: '2027-03-02T17:00:00Z' };
  async function withMeetingAt(hour) {
    await importBusy(chloe, [[`2027-03-02T${hour}:00:00Z`, `2027-03-02T${hour}:30:00Z`]]);
    return suggest(ana, afternoon);
  }
  expect(await withMeetingAt(11)).not.toEqual(await withMeetingAt(12));
  await chloe.must.put(`/api/friends/${ana.id}`, { sharing: 'slots' });
  const suggestions = await withMeetingAt(11);
  expect(statusesOf(suggestions[0])).toEqual(['available', 'tentative']);
  expect(await withMeetingAt(12)).toEqual(suggestions);
});

test('no time that has passed is suggested', async ({ ana }) => {
  await importBusy(ana, []);
  const suggestions = await suggest(ana, { userIds: [], from: '2027-02-26T00:00:00Z', to: '2027-03-02T00:00:00Z' });
  expect(new Set(suggestions.map(({ start }) => start.slice(0, 10)))).toEqual(new Set(['2027-03-01']));
});

test('in a group, a member who shares nothing is unknown; and when nothing fits, the closest names who is missing', async ({
  ana,
  ben,
  chloe,
}) => {
  const { id: conversationId } = await groupChat(ana, ben, chloe);
  await Promise.all([
    importBusy(ana, [['2027-03-02T00:00:00Z', '2027-03-03T00:00:00Z']]),
    importBusy(ben, []),
    importBusy(chloe, []),
  ]);
  const question = { userIds: [ana.id, ben.id], from: '2027-03-02T00:00:00Z', to: '2027-03-03T00:00:00Z', minutes: 60 };
  expect((await chloe.post('/api/suggestions', question)).status).toBe(403);
  const { suggestions, closest } = await chloe.must.post('/api/suggestions', { ...question, conversationId });
  expect(suggestions).toEqual([]);
  expect(closest[0].people.map(({ status, timeZone }) => `${status} ${timeZone}`)).toEqual(
    ['available', 'busy', 'unknown'].map((status) => `${status} Europe/Paris`),
  );
});

test('more people cost no more queries', async ({ app, ana, ben, chloe }) => {
  for (const friend of [ben, chloe]) await Promise.all([befriend(ana, friend), importBusy(friend, [])]);
  await host(ana, [ben, chloe]);
  const ask = (userIds) => () =>
    ana.must.post('/api/suggestions', {
      userIds,
      from: '2027-03-02T00:00:00Z',
      to: '2027-04-03T00:00:00Z',
      minutes: 60,
    });
  expect(await countQueries(app, ask([ben.id, chloe.id]))).toBe(await countQueries(app, ask([ben.id])));
});
