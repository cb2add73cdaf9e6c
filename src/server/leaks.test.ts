import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { API } from '#contract/api.ts';
import { formatInstant, HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { directChat, groupChat, idOf, linkedGroup, readUpTo, say } from '#test/harness/chat.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { befriend, importBusy, PASSWORD } from '#test/harness/people.ts';
import { host, openToGuests, poll, rsvp } from '#test/harness/plans.ts';
import { zoneName } from '#test/harness/schedules.ts';
import { connect } from '#test/harness/socket.ts';

const RANGE = { from: '2027-02-26T00:00:00Z', to: '2027-03-08T00:00:00Z' };
const QUERY = new URLSearchParams(RANGE);

/** For every route that reads, the calls by which a viewer could learn of `owner`. A new route must be added here. */
const READS = {
  '/api/availability/:userId': ({ owner }) => `/api/availability/${owner.id}?${QUERY}`,
  '/api/availability': () => `/api/availability?${QUERY}`,
  '/api/availability/during': ({ owner }) => [{ userIds: [owner.id], times: [{ start: RANGE.from, end: RANGE.to }] }],
  '/api/auth/check-link': () => ({ purpose: 'reset', token: 'a guess' }),
  '/api/suggestions': ({ owner, chats }) => [
    { ...RANGE, minutes: 60, userIds: [owner.id] },
    { ...RANGE, minutes: 60, userIds: [owner.id], conversationId: idOf(chats[1]), kind: 'whole_day' },
    { ...RANGE, minutes: 180, userIds: [], optionalUserIds: [owner.id] },
  ],
  '/api/view-as/:userId': ({ owner }) => `/api/view-as/${owner.id}?${QUERY}`,
  '/api/users/search': () => '/api/users/search?q=test',
  '/api/friends/:userId': ({ owner }) => `/api/friends/${owner.id}`,
  '/api/inviters/:inviterId': ({ owner }) => `/api/inviters/${owner.id}`,
  '/api/profile/username/availability/:username': ({ owner }) => `/api/profile/username/availability/${owner.username}`,
  '/api/conversations/:id': ({ chats }) => chats,
  '/api/conversations/:id/messages': ({ chats }) => chats.map((chat) => `${chat}/messages`),
  '/api/conversations/:id/changes': ({ chats }) => chats.map((chat) => `${chat}/changes`),
  '/api/conversations/:id/questions': ({ chats }) => chats.map((chat) => `${chat}/questions`),
  '/api/conversations/:id/messages/:seq/photo': ({ chats }) => chats.map((chat) => `${chat}/messages/1/photo`),
  '/api/conversations/:id/photos': ({ chats }) => chats.map((chat) => `${chat}/photos`),
  '/api/groups/:id/photo': ({ chats }) => `/api/groups/${idOf(chats[1])}/photo`,
  '/api/groups/:id/missed-plans': ({ chats }) => `/api/groups/${idOf(chats[1])}/missed-plans`,
  '/api/join/:token': ({ groupLink }) => groupLink,
  '/api/join/:token/photo': ({ groupLink }) => `${groupLink}/photo`,
  '/api/join/:token/picture.jpg': ({ groupLink }) => `${groupLink}/picture.jpg`,
  '/api/messages/search': () => '/api/messages/search?q=secret',
  '/api/events/:id': ({ plans }) => plans.map(({ path }) => path),
  '/api/events/:id/calendar.ics': ({ plans }) => plans.map(({ path }) => `${path}/calendar.ics`),
  '/api/events/:id/copies': ({ plans }) => plans.map(({ path }) => `${path}/copies`),
  '/api/events/:id/photo': ({ plans }) => plans.map(({ path }) => `${path}/photo`),
  '/api/events/:id/photos': ({ plans }) => plans.map(({ path }) => `${path}/photos`),
  '/api/events/:id/card': ({ plans }) => plans.map(({ path }) => `${path}/card`),
  '/api/events/:id/best-times': ({ plans }) => plans.map(({ path }) => `${path}/best-times`),
  '/api/guest/:token/best-times': ({ guestLink }) => `${guestLink}/best-times`,
  '/api/guest/:token/photo': ({ guestLink }) => `${guestLink}/photo`,
  '/api/guest/:token/personal-link/owner': () => ({ secret: 'a guess' }),
  '/api/guest/:token': ({ guestLink }) => guestLink,
  '/api/guest/:token/calendar.ics': ({ guestLink }) => `${guestLink}/calendar.ics`,
  '/api/guest/:token/picture.jpg': ({ guestLink }) => `${guestLink}/picture.jpg`,
  '/api/guest/:token/hearing': ({ guestLink }) => `${guestLink}/hearing`,
  '/api/guest-feed/:token/plan.ics': ({ guestFeed }) => guestFeed,
  '/api/events/:id/reminder': ({ plans }) => plans.map(({ path }) => `${path}/reminder`),
  '/api/events/:id/telling': ({ plans }) => plans.map(({ path }) => `${path}/telling`),
  '/api/plan-feed/:token/plans.ics': ({ feed }) => feed,
  '/api/ideas/:id': ({ ideas }) => ideas,
  '/api/ideas/:id/photo': ({ ideas }) => ideas.map((idea) => `${idea}/photo`),
  '/api/images/:id': ({ imageId }) => `/api/images/${imageId}`,
  '/api/pictures/:id': ({ imageId, pictures = [] }) => [`/api/pictures/${imageId}`, ...pictures],
  '/api/feedback/:id/image': ({ feedbackId }) => `/api/feedback/${feedbackId}/image`,
};

const WITHOUT_INPUT = [
  ...[
    '/healthz',
    '/readyz',
    '/api/instance',
    '/api/login',
    '/api/auth/user',
    '/api/auth/callback',
    '/api/user/settings',
  ],
  ...['/api/account/devices', '/api/account/providers', '/api/account/holdings', '/api/account/export'],
  ...['/api/account/deletion', '/api/account/archive', '/api/account/passkeys'],
  ...['', '/preferences', '/push-key', '/quiet-times'].map((rest) => `/api/notifications${rest}`),
  ...['/api/friends', '/api/friend-requests', '/api/invite-link', '/api/received-invites', '/api/blocks'],
  ...['/api/hidden-from', '/api/availability-asks'],
  ...['/api/conversations', '/api/groups', '/api/calendar/sources', '/api/calendar/google/auth-url'],
  '/api/calendar/microsoft/auth-url',
  ...[
    '/api/availability/ranges',
    '/api/routine/hours',
    '/api/routine/rota',
    '/api/events',
    '/api/plan-feed',
    '/api/ideas',
    '/api/ideas/matches',
    '/api/meetups',
    '/api/rhythms',
    '/api/feedback',
  ],
  ...['usage', 'health', 'settings', 'users', 'feedback', 'reports'].map((page) => `/api/admin/${page}`),
];

/** These routes read nothing that anyone has stored. */
const CONSTANT = ['/api/guest-mail/:token/stop', '/api/openapi.json', '/api/auth/providers/:provider'];

test('every route that reads is covered', () => {
  const reading = Object.values(API)
    .flatMap(Object.values)
    .filter(({ method, isRead }) => method === 'GET' || isRead);
  expect([...Object.keys(READS), ...WITHOUT_INPUT, ...CONSTANT].sort()).toEqual(reading.map(({ path }) => path).sort());
});

/** Every reply that the viewer can get, and every frame since the last look. */
async function look(scene) {
  const calls = Object.entries(READS).flatMap(([route, make]) => [make(scene)].flat().map((call) => [route, call]));
  const ask = ([route, call]) =>
    typeof call === 'string'
      ? scene.viewer.get(call)
      : scene.viewer.post(route.replace('/api/guest/:token', scene.guestLink), call);
  const replies = await Promise.all([...calls, ...WITHOUT_INPUT.map((path) => [path, path])].map(ask));
  return {
    replies: replies.map(({ status, text }) => `${status} ${text}`),
    // A heartbeat comes by the real clock, so a slow run gets one whatever anyone did.
    frames: (await scene.socket.settle()).splice(0).filter(({ type }) => type !== 'heartbeat'),
  };
}

const at = (day, hour) => formatInstant(Date.UTC(2027, 2, day, hour));
const [day, hour, status] = [
  fc.integer({ min: 2, max: 6 }),
  fc.integer({ min: 7, max: 20 }),
  fc.constantFrom('busy', 'tentative', 'unavailable'),
];
const change = (name, fields, apply) =>
  fc.record(fields).map((values) => ({ name, values, apply: (scene) => apply(scene, values) }));
const mark = ({ owner }, body) =>
  owner.must.put('/api/availability/slots', { slot: 'evening', note: 'Secret', ...body });

/** What no other person may ever see. */
const ALWAYS_HIDDEN = [
  change('mark the past', { status }, (scene, { status }) => mark(scene, { date: '2027-02-27', status })),
  change('chat elsewhere', {}, ({ owner, chats }) => say(owner, chats[0], 'Secret')),
  change('label a friend', { hour }, ({ owner, third }, { hour }) =>
    owner.must.put(`/api/friends/${third.id}`, { customLabel: `${hour}` }),
  ),
  change('change settings', { hour }, ({ owner }, { hour }) =>
    owner.must.put('/api/user/settings', { backgroundTheme: `${hour}`, sendsReceipts: hour > 12 }),
  ),
  change('hide presence and show it, while offline', {}, async ({ owner }) => {
    for (const showsPresence of [false, true]) await owner.must.put('/api/user/settings', { showsPresence });
  }),
  change('move to a hidden address', { hour }, ({ owner }, { hour }) =>
    owner.must.put('/api/account/email', { email: `secret${hour}@example.org`, currentPassword: PASSWORD }),
  ),
  change('rename a plan elsewhere', { hour }, ({ third, plans }, { hour }) =>
    third.must.put(plans[0].path, { title: `Secret ${hour}` }),
  ),
  change('set a rhythm', { hour }, ({ owner, chats }, { hour }) =>
    owner.must.put(`/api/rhythms/${idOf(chats[1])}`, { pace: 'week', isSnoozed: hour % 2 === 0 }),
  ),
  change('edit an idea for others', { hour }, ({ owner, ideas }, { hour }) =>
    owner.must.put(ideas[0], { title: `Secret ${hour}` }),
  ),
  change('ask someone else, and stop hiding from them', {}, async ({ owner, third }) => {
    await owner.must.post('/api/availability-asks', { userIds: [third.id] });
    await owner.must.delete(`/api/hidden-from/${third.id}`);
  }),
  change('write feedback', {}, ({ owner }) => owner.must.post('/api/feedback', { title: 'Secret', message: 'Secret' })),
  change('report the viewer', {}, ({ owner, viewer }) =>
    owner.must.post('/api/reports', { userId: viewer.id, reason: 'spam' }),
  ),
];

/** A change that a viewer of slots cannot see: wherever the meeting ends, the morning stays "partly free". */
const WITHIN_A_SLOT = change(
  'move a meeting',
  { minutes: fc.integer({ min: 10, max: 59 }) },
  ({ owner }, { minutes }) => importBusy(owner, [[at(2, 7), `2027-03-02T07:${minutes}:00Z`]]),
);

const OF_AVAILABILITY = [
  change('import', { day, hour, status }, ({ owner }, { day, hour, status }) =>
    importBusy(owner, [[at(day, hour), at(day, hour + 3), status]], { name: 'other' }),
  ),
  change('mark', { day, status }, (scene, { day, status }) => mark(scene, { date: `2027-03-0${day}`, status })),
  change('go away', { day }, ({ owner }, { day }) =>
    owner.must.post('/api/availability/ranges', { from: at(day, 0), to: at(day, 23), status: 'unavailable' }),
  ),
  change('be free', { hour }, ({ owner }, { hour }) =>
    owner.must.put('/api/availability/free-until', { until: at(1, hour + 1) }),
  ),
  change('set hours', { hour }, ({ owner }, { hour }) =>
    owner.must.put('/api/routine/hours', {
      usualHours: Array(7).fill({ from: '06:00', to: at(1, hour).slice(11, 16) }),
    }),
  ),
  change('host a plan', { day }, ({ owner }, { day }) =>
    host(owner, [], { startDate: `2027-03-0${day}`, endDate: `2027-03-0${day}` }),
  ),
  change('book over a plan', {}, ({ owner }) => importBusy(owner, [[at(2, 19), at(2, 21)]], { name: 'clash' })),
  change('travel', { timeZone: zoneName }, ({ owner }, settings) => owner.must.put('/api/user/settings', settings)),
];

const share = ({ owner, viewer }, sharing) =>
  befriend(owner, viewer).then(() => owner.must.put(`/api/friends/${viewer.id}`, { sharing }));
const shareWithGroup = ({ owner, chats }) => owner.must.put(chats[1], { sharing: 'exact' });

/** The viewer and the owner are always in one group. */
const RELATIONS = {
  'a friend at exact': { setUp: (scene) => share(scene, 'exact'), hidden: [], shown: WITHIN_A_SLOT },
  'a friend at slots': { setUp: (scene) => share(scene, 'slots'), hidden: [WITHIN_A_SLOT], shown: OF_AVAILABILITY[1] },
  'a friend at nothing': { setUp: (scene) => share(scene, 'nothing').then(() => shareWithGroup(scene)) },
  'a friend during a pause': {
    setUp: (scene) => share(scene, 'exact').then(() => scene.owner.must.put('/api/user/settings', { isPaused: true })),
  },
  'a member of the group': { setUp: () => {} },
  'a member with whom it is shared': { setUp: shareWithGroup, hidden: [], shown: OF_AVAILABILITY[2] },
  'a member from whom it is hidden': {
    setUp: (scene) => shareWithGroup(scene).then(() => scene.owner.must.put(`/api/hidden-from/${scene.viewer.id}`)),
  },
  'a blocked friend': {
    setUp: async (scene) => [
      await share(scene, 'exact'),
      await shareWithGroup(scene),
      await scene.owner.must.put(`/api/blocks/${scene.viewer.id}`),
    ],
  },
};

async function setScene(owner, viewer, third) {
  const chats = [await directChat(owner, third), (await groupChat(third, owner, viewer)).chat];
  const imageId = (await upload(owner, await phonePhoto())).body.id;
  const { id: feedbackId } = await owner.must.post('/api/feedback', { title: 'Secret', message: 'Secret', imageId });
  await Promise.all([importBusy(owner, [[at(2, 7), at(2, 8)]]), importBusy(viewer, [])]);
  const plans = [await host(third, [owner]), await host(third, [owner, viewer]), await poll(third, [owner, viewer])];
  await rsvp(owner, plans[1], 'accepted');
  const [guestLink, feed] = [
    await openToGuests(third, plans[2]),
    new URL((await viewer.must.get('/api/plan-feed')).url).pathname,
  ];
  const { feedUrl } = await viewer.must.put(`${guestLink}/answer`, { name: 'Sam', votes: [] });
  const propose = async (author, more) =>
    `/api/ideas/${(await author.must.post('/api/ideas', { category: 'films', title: 'Film', ...more })).id}`;
  const ideas = [await propose(owner, { audienceIds: [third.id] }), await propose(third, { groupId: idOf(chats[1]) })];
  await viewer.must.put(`/api/rhythms/${idOf(chats[1])}`, { pace: 'month' });
  // The owner is in this group, and the viewer only has its link.
  const groupLink = (await linkedGroup(third, owner)).join;
  await importBusy(third, []);
  for (const fan of [owner, viewer]) await fan.must.put(`${ideas[1]}/interest`, { interest: 'want' });
  return {
    owner,
    viewer,
    third,
    ideas,
    plans,
    guestLink,
    groupLink,
    guestFeed: new URL(feedUrl).pathname,
    feed,
    chats,
    imageId,
    feedbackId,
    socket: await connect(viewer),
  };
}

const SAY_TO_GROUP = change('write to the group', {}, ({ owner, chats }) => say(owner, chats[1], 'Hello'));

describe.for(Object.entries(RELATIONS))('for %s', ([, { setUp, hidden = OF_AVAILABILITY, shown = SAY_TO_GROUP }]) => {
  test('no reply or frame changes with what is hidden, and both do with what is shown', async ({
    app,
    ana,
    ben,
    chloe,
  }) => {
    const scene = await setScene(ana, ben, chloe);
    await setUp(scene);
    await look(scene);
    const { replies } = await look(scene);
    const everyKindOfChange = fc
      .tuple(...ALWAYS_HIDDEN, ...hidden)
      .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
    const staysTheSame = fc.asyncProperty(everyKindOfChange, async (changes) => {
      for (const { apply } of changes) await apply(scene);
      await app.jobs.drain();
      expect(await look(scene)).toEqual({ replies, frames: [] });
    });
    // The scene keeps its changes, so a failing case can't be replayed to shrink it.
    await fc.assert(staysTheSame, { numRuns: 4, endOnFailure: true });

    await fc.sample(shown, { numRuns: 1, seed: 1 })[0].apply(scene);
    const after = await look(scene);
    expect(after.replies).not.toEqual(replies);
    expect(after.frames).not.toEqual([]);
  });
});

const setPicture = async (person) =>
  (await upload(person, await phonePhoto(), '/api/profile/picture', 'PUT')).body.profileImageUrl;

/** The two were friends. All that they still share is a direct chat, a past plan, and a group that the owner has left. */
async function setSceneOfThePast(app, owner, viewer, third) {
  const scene = await setScene(owner, viewer, third);
  const direct = await directChat(owner, viewer);
  const pictures = [await setPicture(owner)];
  for (const chat of [direct, scene.chats[1]]) await say(owner, chat, 'A secret');
  await readUpTo(owner, direct, (await say(viewer, direct, 'Read')).seq);
  await say(viewer, direct, 'Unread');
  const today = { startDate: '2027-03-01', endDate: '2027-03-01', startTime: '09:00', endTime: '10:00' };
  const past = await host(owner, [viewer], today);
  await owner.must.delete(`/api/groups/${idOf(scene.chats[1])}/members/${owner.id}`);
  for (const { path, people } of scene.plans.slice(1))
    await owner.must.delete(`${path}/people/${people.find(({ person }) => person.id === owner.id).id}`);
  app.clock.advance(3 * HOUR);
  // Anyone can ask whether a username is free, so the look asks about one that is not the owner's.
  const named = { ...owner, username: 'someone' };
  return { ...scene, owner: named, direct, pictures, chats: [...scene.chats, direct], plans: [...scene.plans, past] };
}

const unfriend = ({ owner, viewer }) => owner.must.delete(`/api/friends/${viewer.id}`);
const block = ({ owner, viewer }) => owner.must.put(`/api/blocks/${viewer.id}`);

const PARTINGS = {
  'was removed': unfriend,
  'was blocked': block,
  'blocked the owner': ({ owner, viewer }) => block({ owner: viewer, viewer: owner }),
  'was removed, then asked again and opened the invite link': async (scene) => {
    await unfriend(scene);
    await scene.viewer.must.post('/api/friend-requests', { userId: scene.owner.id });
    await scene.viewer.must.put(`/api/received-invites/${scene.owner.id}`, {});
  },
};

test.for(Object.keys(PARTINGS))(
  'a former friend who %s keeps the name and picture that they last saw',
  async (how, { app, ana, ben, chloe }) => {
    const scene = await setSceneOfThePast(app, ana, ben, chloe);
    await PARTINGS[how](scene);
    await app.jobs.drain();
    await look(scene);
    const { replies } = await look(scene);
    expect(replies.join()).toContain(scene.pictures[0]);

    await ana.must.put('/api/profile', { firstName: 'Secret', lastName: 'Name', username: 'secret_name' });
    const picture = await setPicture(ana);
    await readUpTo(ana, scene.direct, 3);
    expect(await look(scene)).toEqual({ replies, frames: [] });

    // A change to an old message sends it again, with its sender.
    await ana.must.delete(`${scene.direct}/messages/1`);
    await chloe.must.put(`${scene.chats[1]}/messages/1/reaction`, { emoji: '👍' });
    const echoes = [
      await ben.must.delete(`${scene.direct}/messages/1`),
      await ben.must.put(`${scene.chats[1]}/messages/1/reaction`, { emoji: '👍' }),
    ];
    const after = await look(scene);
    const updated = after.frames.filter(({ type }) => type === 'message_updated').map(({ data }) => data);
    expect([...echoes, ...updated].map(({ sender }) => sender.firstName)).toEqual(Array(5).fill('Ana'));
    expect(JSON.stringify(after)).not.toMatch(new RegExp(`secret_name|${picture}`));
  },
);

test('nothing that a former friend reads tells a block from a removal', async ({ app, ana, ben, chloe }) => {
  const scene = await setSceneOfThePast(app, ana, ben, chloe);
  // A block hides the owner from search, just as this switch does.
  await ana.must.put('/api/user/settings', { isSearchable: false });
  await unfriend(scene);
  await look(scene);
  const { replies } = await look(scene);
  await block(scene);
  expect(await look(scene)).toEqual({ replies, frames: [] });
});
