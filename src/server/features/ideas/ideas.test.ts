import { expect } from 'vitest';
import { DAY, HOUR } from '#core/time/instant.ts';
import { countQueries, dumpDatabase, test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { befriend, importBusy, signInAgain } from '#test/harness/people.ts';
import { DINNER, host } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';

async function share(author, details = {}) {
  const idea = await author.must.post('/api/ideas', {
    category: 'films',
    title: 'Metropolis',
    minutes: 150,
    ...details,
  });
  return { ...idea, path: `/api/ideas/${idea.id}` };
}

const want = (person, { path }, interest = 'want') => person.must.put(`${path}/interest`, { interest });
const titlesFor = async (person) => (await person.must.get('/api/ideas')).map(({ title }) => title);
const matchesFor = async (person) =>
  (await person.must.get('/api/ideas/matches')).map(({ userIds, start, end }) => ({ userIds, start, end }));

/** Makes a person busy for two months, except from `start` to `end`. */
function freeOnly(person, start, end, around = 'busy') {
  return importBusy(person, [
    ['2027-03-01T00:00:00Z', start, around],
    [end, '2027-05-01T00:00:00Z', around],
  ]);
}

test('each audience sees an idea, and anyone else gets a 404', async ({ app, ana, ben, chloe }) => {
  const dev = await app.signUp('Dev');
  const { id: groupId } = await groupChat(ben, ana, dev);
  await befriend(ana, chloe);
  const audiences = { friends: {}, chosen: { audienceIds: [chloe.id] }, group: { groupId }, me: { audience: 'me' } };
  const shared = [];
  for (const [title, audience] of Object.entries(audiences)) shared.push(await share(ana, { title, ...audience }));
  expect(await Promise.all([ana, ben, chloe, dev].map(titlesFor))).toEqual([
    ['me', 'group', 'chosen', 'friends'],
    ['group', 'friends'],
    ['chosen', 'friends'],
    ['group'],
  ]);
  expect(await chloe.must.get(shared[1].path)).toMatchObject({ audience: 'friends', audienceIds: [] });
  expect([
    (await ben.put(`${shared[1].path}/interest`, { interest: 'want' })).status,
    (await ben.delete(shared[0].path)).status,
  ]).toEqual([404, 403]);
  expect((await ben.post('/api/events', { ...DINNER, ideaId: shared[1].id })).status).toBe(404);
  await ana.must.put(`/api/blocks/${dev.id}`);
  await chloe.must.delete(`/api/friends/${ana.id}`);
  expect([await titlesFor(dev), await titlesFor(chloe)]).toEqual([[], []]);
});

test("two of an author's friends who are strangers learn nothing of each other", async ({ ana, ben, chloe }) => {
  await Promise.all([befriend(ana, ben), befriend(ana, chloe)]);
  const idea = await share(ana, { category: 'diy', items: ['Ladder'] });
  const [authors, strangers] = await Promise.all([ana, chloe].map(connect));
  await want(ben, idea);
  expect([await authors.take('refresh'), await strangers.take('refresh')]).toEqual([
    [{ paths: ['/api/ideas', '/api/ideas/matches'] }],
    [],
  ]);
  const claim = (person) => person.put(`${idea.path}/claims`, { name: 'Ladder', isClaimed: true });
  await claim(ben);
  expect((await claim(chloe)).body.code).toBe('already_claimed');
  expect(await chloe.must.get(idea.path)).toMatchObject({
    interests: [{ person: { id: ana.id } }],
    items: [{ isClaimed: true, claimedBy: null }],
  });
});

test('a match needs enough people who want it, all free for its whole length', async ({ ana, ben, chloe }) => {
  const friday = { start: '2027-03-05T18:00:00Z', end: '2027-03-05T20:30:00Z' };
  await Promise.all([
    befriend(ana, ben),
    befriend(ana, chloe),
    freeOnly(ana, friday.start, friday.end),
    importBusy(ben, []),
  ]);
  const idea = await share(ana, { minPeople: 3 });
  await Promise.all([want(ben, idea), want(chloe, idea)]);
  const whileChloe = async (change) => [await change, await matchesFor(ana)][1];
  expect(await matchesFor(ana)).toEqual([]);
  expect(await whileChloe(freeOnly(chloe, friday.start, '2027-03-05T20:15:00Z', 'tentative'))).toEqual([]);
  expect(await whileChloe(importBusy(chloe, []))).toEqual([
    { userIds: expect.arrayContaining([ana.id, ben.id, chloe.id]), ...friday },
  ]);
  expect(await whileChloe(want(chloe, idea, 'veto'))).toEqual([]);
  await want(chloe, idea);
  expect(await whileChloe(chloe.must.put(`/api/friends/${ana.id}`, { sharing: 'nothing' }))).toEqual([]);
});

test('a game needs its owner and keeps to its largest group, and a trip takes a whole weekend', async ({
  ana,
  ben,
  chloe,
}) => {
  await Promise.all([
    befriend(ana, ben),
    befriend(ana, chloe),
    befriend(ben, chloe),
    importBusy(ben, []),
    importBusy(chloe, []),
  ]);
  const game = await share(ana, { category: 'games', maxPeople: 2 });
  await Promise.all([want(ben, game), want(chloe, game)]);
  expect(await matchesFor(chloe)).toEqual([]);
  await freeOnly(ana, '2027-03-13T00:00:00Z', '2027-03-15T00:00:00Z');
  await want(chloe, await share(ana, { category: 'others', outing: 'trip' }));
  expect(await matchesFor(chloe)).toMatchObject([
    { userIds: [chloe.id, ana.id], start: '2027-03-13T08:00:00Z', end: '2027-03-14T20:00:00Z' },
    { userIds: [chloe.id, ana.id], start: expect.stringContaining('2027-03-13') },
  ]);
});

test("a plan puts a game on its owner's list and carries claims; the idea is then planned, and later done", async ({
  app,
  ana,
  chloe,
}) => {
  await Promise.all([befriend(ana, chloe), importBusy(ana, []), importBusy(chloe, [])]);
  const [game, project] = [
    await share(ana, { category: 'games', title: 'Go' }),
    await share(ana, { category: 'diy', items: ['Drill', 'Saw'] }),
  ];
  await want(chloe, game);
  await chloe.must.put(`${project.path}/claims`, { name: 'Drill', isClaimed: true });
  async function listFrom({ id: ideaId }) {
    const { items, people } = await host(chloe, [ana], { ideaId, items: ['Saw'] });
    return items.map(({ name, claimedBy }) => `${name} ${people.find(({ id }) => id === claimedBy)?.name}`);
  }
  expect([await listFrom(game), await listFrom(project)]).toEqual([
    ['Go Ana', 'Saw undefined'],
    ['Drill Chloé', 'Saw undefined'],
  ]);
  const author = await signInAgain(ana);
  const stages = async () => (await author.must.get('/api/ideas')).map(({ stage }) => stage);
  expect([await stages(), await matchesFor(chloe)]).toEqual([['planned', 'planned'], []]);
  app.clock.advance(2 * DAY);
  expect(await stages()).toEqual(['done', 'open']);
});

test.for(['films', 'diy', 'others'])(
  'an idea among the %s opens again after its plan, for everyone, until its next plan is over',
  async (category, { app, ana, ben }) => {
    const idea = await share(ana, { category });
    const stagesAfter = async (days) => {
      app.clock.advance(days * DAY);
      const people = [await signInAgain(ana), await signInAgain(ben)];
      return [people[0], await Promise.all(people.map(async (one) => (await one.must.get(idea.path)).stage))];
    };
    await host(ana, [ben], { ideaId: idea.id });
    const [author, stages] = await stagesAfter(2);
    expect(stages).toEqual(['done', 'done']);
    await author.must.put(idea.path, { isDone: false });
    expect((await stagesAfter(0))[1]).toEqual(['open', 'open']);
    const again = { ...DINNER, startDate: '2027-03-04', endDate: '2027-03-04', ideaId: idea.id, inviteeIds: [ben.id] };
    await author.must.post('/api/events', again);
    expect((await stagesAfter(0))[1]).toEqual(['planned', 'planned']);
    expect((await stagesAfter(2))[1]).toEqual(['done', 'done']);
  },
);

test('an idea’s largest group gives its plan’s places, unless the host says otherwise', async ({ ana }) => {
  const { id: ideaId } = await share(ana, { category: 'games', maxPeople: 4 });
  const placesWith = async (details) => (await host(ana, [], { ideaId, ...details })).capacity;
  expect([await placesWith({}), await placesWith({ capacity: 6 }), await placesWith({ capacity: null })]).toEqual([
    4,
    6,
    null,
  ]);
});

test.for([
  [{ category: 'films' }, '18:00'],
  [{ category: 'games' }, '18:00'],
  [{ category: 'others', outing: 'meal' }, '11:00'],
  [{ category: 'diy' }, '09:00'],
])('%o is matched at its usual hour, %s in UTC', async ([details, time], { ana, chloe }) => {
  await Promise.all([befriend(ana, chloe), importBusy(ana, []), importBusy(chloe, [])]);
  await want(chloe, await share(ana, details));
  const [match] = await ana.must.get('/api/ideas/matches');
  expect([match, ...match.otherTimes].map(({ start }) => start.slice(11, 16))).toEqual([time, time, time]);
});

test('a film is matched by day when that suits more people', async ({ ana, ben, chloe }) => {
  await Promise.all([befriend(ana, ben), befriend(ana, chloe), importBusy(ana, []), importBusy(ben, [])]);
  await freeOnly(chloe, '2027-03-06T13:00:00Z', '2027-03-06T16:00:00Z');
  const film = await share(ana);
  await Promise.all([want(ben, film), want(chloe, film)]);
  expect(await matchesFor(ana)).toMatchObject([{ start: expect.stringMatching(/^2027-03-06T13/) }]);
});

test('ending an open invitation tells those who joined, and leaves no trace of where it was', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  await Promise.all([befriend(ana, ben), befriend(ana, chloe)]);
  const open = await share(ana, {
    category: 'others',
    title: 'Reading',
    place: 'By the pond',
    openUntil: '2027-03-01T09:00:00Z',
  });
  await want(ben, open);
  const newsFor = async (person) =>
    (await person.must.get('/api/notifications')).notifications.flatMap(({ path, body }) =>
      path === '/park' ? body : [],
    );
  await ana.must.put(open.path, { place: 'By the gate' });
  expect(await newsFor(chloe)).toEqual(['Ana: Reading · By the gate']);
  await ana.must.delete(open.path);
  expect([await newsFor(ben), await newsFor(chloe)]).toEqual([['Ana ended the open invitation that you joined.'], []]);
  expect(await dumpDatabase(app)).not.toMatch(/Reading|By the/);
});

test('an open invitation tells friends, can be joined, and is erased when it ends', async ({ app, ana, ben }) => {
  await befriend(ana, ben);
  const open = await share(ana, {
    category: 'others',
    title: 'Reading',
    place: 'By the pond',
    openUntil: '2027-03-01T09:00:00Z',
  });
  await want(ben, open);
  const latestFor = async (person) => (await person.must.get('/api/notifications')).notifications[0].body;
  expect([await latestFor(ben), await latestFor(ana)]).toEqual([
    'Ana: Reading · By the pond',
    'Ben is joining you: Reading · By the pond',
  ]);
  app.clock.advance(2 * HOUR);
  expect(await titlesFor(ben)).toEqual([]);
  await app.jobs.drain();
  expect(await dumpDatabase(app)).not.toContain('pond');
});

test('bad input is refused beside its field, and changes nothing', async ({ ana, ben }) => {
  const { path, photo } = await share(ana, { photoId: (await upload(ana, await phonePhoto())).body.id });
  const faults = [
    { link: 'javascript:alert(1)' },
    { link: 'ftp://example.org' },
    { maxPeople: 1 },
    { audienceIds: [ben.id] },
    { openUntil: '2027-02-01T00:00:00Z' },
    { photoId: 'other' },
  ];
  for (const fault of faults) expect(Object.keys((await ana.put(path, fault)).body.fields)).toEqual(Object.keys(fault));
  expect([(await ana.get(photo.url)).status, (await ben.get(photo.url)).status]).toEqual([200, 404]);
});

test('matches take as many queries for many ideas and people as for one', async ({ app, ana, ben, chloe }) => {
  await Promise.all([
    befriend(ana, ben),
    befriend(ana, chloe),
    ...[ana, ben, chloe].map((person) => importBusy(person, [])),
  ]);
  await want(ben, await share(ana));
  const cost = () => countQueries(app, () => matchesFor(ana));
  const before = await cost();
  for (const author of [ben, chloe, chloe]) await want(ana, await share(author));
  expect([await cost(), (await matchesFor(ana)).length]).toEqual([before, 4]);
});

test.for(['friends', 'blocks'])(
  'someone who parts from an author, through %s, no longer wants their idea or holds its items',
  async (way, { ana, ben, chloe }) => {
    await befriend(ana, ben);
    await befriend(ana, chloe);
    await befriend(ben, chloe);
    const idea = await share(ana, { items: ['Popcorn'] });
    await want(ben, idea);
    await ben.must.put(`${idea.path}/claims`, { name: 'Popcorn', isClaimed: true });
    await (way === 'friends' ? ben.must.delete(`/api/friends/${ana.id}`) : ana.must.put(`/api/blocks/${ben.id}`));
    const { interests, items } = await chloe.must.get(idea.path);
    expect([interests.map(({ person }) => person.id), items[0].isClaimed]).toEqual([[ana.id], false]);
  },
);

test('matches take different days, or else different hours, and offer other times for a poll', async ({ ana, ben }) => {
  await Promise.all([befriend(ana, ben), importBusy(ana, []), importBusy(ben, [])]);
  for (const title of ['Playtime', 'Metropolis']) await want(ben, await share(ana, { title }));
  const daysOf = (match) => [match, ...match.otherTimes].map(({ start }) => start.slice(5, 10));
  expect((await ana.must.get('/api/ideas/matches')).map(daysOf)).toEqual([
    ['03-01', '03-02', '03-03'],
    ['03-02', '03-03', '03-04'],
  ]);
  await freeOnly(ben, '2027-03-05T15:00:00Z', '2027-03-05T20:00:00Z');
  expect((await matchesFor(ana)).map(({ start }) => start)).toEqual(['2027-03-05T15:00:00Z', '2027-03-05T17:30:00Z']);
});

test('someone who leaves a group no longer wants its ideas or holds their items', async ({ ana, ben, chloe }) => {
  const { id: groupId } = await groupChat(ana, ben, chloe);
  const idea = await share(ana, { groupId, items: ['Popcorn'] });
  const claim = (person) => person.must.put(`${idea.path}/claims`, { name: 'Popcorn', isClaimed: true });
  await want(ben, idea);
  await claim(ben);
  await ben.must.delete(`/api/groups/${groupId}/members/${ben.id}`);
  expect((await ana.must.get(idea.path)).interests.map(({ person }) => person.id)).toEqual([ana.id]);
  expect((await claim(chloe)).items[0].claimedBy.id).toBe(chloe.id);
});

test('an idea can still be edited after a chosen friend has gone', async ({ ana, ben, chloe }) => {
  await Promise.all([befriend(ana, ben), befriend(ana, chloe)]);
  const { path } = await share(ana, { audienceIds: [ben.id, chloe.id] });
  await ben.must.delete(`/api/friends/${ana.id}`);
  const { audience, audienceIds } = await ana.must.get(path);
  expect((await ana.must.put(path, { title: 'M', audience, audienceIds })).audienceIds).toEqual([chloe.id]);
});

test('an author who leaves a group no longer counts its members as wanting the idea', async ({ ana, ben, chloe }) => {
  const { id: groupId } = await groupChat(ana, ben, chloe);
  const idea = await share(ben, { groupId });
  await want(ana, idea);
  await ben.must.delete(`/api/groups/${groupId}/members/${ben.id}`);
  expect((await ana.get(idea.path)).status).toBe(404);
  expect((await ben.must.get(idea.path)).interests.map(({ person }) => person.id)).toEqual([ben.id]);
});

test('the claim of someone who left a group does not come back with a new audience', async ({ ana, ben, chloe }) => {
  const { id: groupId } = await groupChat(ana, ben, chloe);
  const idea = await share(ben, { groupId, items: ['Popcorn'] });
  const claim = (person) => person.must.put(`${idea.path}/claims`, { name: 'Popcorn', isClaimed: true });
  await claim(chloe);
  await chloe.must.delete(`/api/groups/${groupId}/members/${chloe.id}`);
  await ben.must.put(idea.path, { audience: 'friends' });
  expect((await claim(ana)).items[0].claimedBy.id).toBe(ana.id);
});

test('the news of where someone is leaves with whoever leaves their group', async ({ ana, ben, chloe }) => {
  const { id: groupId } = await groupChat(ana, ben, chloe);
  await share(ana, { groupId, category: 'others', place: 'By the pond', openUntil: '2027-03-01T09:00:00Z' });
  await ben.must.delete(`/api/groups/${groupId}/members/${ben.id}`);
  const knowsWhere = async (person) => JSON.stringify(await person.must.get('/api/notifications')).includes('pond');
  expect([await knowsWhere(ben), await knowsWhere(chloe)]).toEqual([false, true]);
});

test('an idea stays planned while any of its plans is to come, and is done once one has taken place', async ({
  app,
  ana,
}) => {
  const idea = await share(ana);
  const later = await host(ana, [], { ideaId: idea.id, startDate: '2027-03-05', endDate: '2027-03-05' });
  app.clock.advance(HOUR);
  await ana.must.post('/api/polls', { title: 'Sooner?', ideaId: idea.id, options: [{ firstDate: '2027-03-02' }] });
  app.clock.advance(2 * DAY);
  expect(await (await signInAgain(ana)).must.get(idea.path)).toMatchObject({ stage: 'planned', planId: later.id });
  app.clock.advance(3 * DAY);
  expect(await (await signInAgain(ana)).must.get(idea.path)).toMatchObject({ stage: 'done', planId: later.id });
});
