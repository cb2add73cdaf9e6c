import { randomUUID } from 'node:crypto';

import { addPasskey, confirmWith } from './authenticator.ts';
import { ask, groupChat, idOf, openToNewcomers, say } from './chat.ts';
import { phonePhoto, upload } from './images.ts';
import { befriend, importBusy, makeAdmin, signInAgain } from './people.ts';
import { askWhere, eveningOf, gridPoll, host, openToGuests, poll, SUNDAYS, secretOf } from './plans.ts';

/** An owner with one of everything, among people in every relation to them. */
export async function setEveryRouteScene(app) {
  const names = ['Owner', 'Stranger', 'Blocked', 'Removed', 'Friend', 'Admin', 'Asker', 'Asked', 'Inviter', 'Extra'];
  const [owner, stranger, blocked, removed, friend, admin, asker, asked, inviter, extra] = await Promise.all(
    names.map((name) => app.signUp(name)),
  );
  await makeAdmin(app, admin);
  const image = async () => (await upload(owner, await phonePhoto())).body.id;

  const { id: groupId, chat, group } = await groupChat(owner, friend, removed, extra);
  const albumIds = [await image(), await image()];
  await say(owner, chat, 'Hello', { photoIds: albumIds });
  const question = await ask(owner, chat);
  await owner.must.put(`${group}/look`, { photoId: await image() });
  const groupToken = idOf(await openToNewcomers(owner, group, { needsApproval: true }));
  const details = { conversationId: groupId, items: ['Wine'] };
  const [event, openPoll] = [
    await host(owner, [friend, removed, extra], { ...SUNDAYS, ...details, photoId: await image() }),
    await poll(owner, [friend], details),
  ];
  await askWhere(owner, event);
  const grid = await gridPoll(owner, [friend]);
  const gridToken = idOf(await openToGuests(owner, grid));
  const placeOf = ({ id }) => event.people.find(({ person }) => person.id === id).id;
  for (const path of [
    `${group}/members/${removed.id}`,
    `${event.path}/people/${placeOf(removed)}`,
    `/api/friends/${removed.id}`,
  ])
    await owner.must.delete(path);
  await befriend(owner, blocked);
  await owner.must.put(`/api/blocks/${blocked.id}`);
  await owner.must.put(`/api/received-invites/${inviter.id}`, {});
  await friend.must.post('/api/reports', { userId: extra.id, reason: 'spam' });

  const guest = app.visitor();
  const guestLink = await openToGuests(owner, event);
  await guest.must.put(`${guestLink}/answer`, { name: 'Sam', status: 'maybe' });
  const { feedUrl } = await guest.must.get(`${guestLink}/hearing`);
  const linkedGuest = async (name) => {
    const { id } = (await owner.must.post(`${event.path}/guests`, { name, status: 'maybe' })).people.find(
      (one) => one.name === name,
    );
    return { id, secret: secretOf((await owner.must.put(`${event.path}/guests/${id}/link`)).url) };
  };
  const [opened, adopted] = [await linkedGuest('Tom'), await linkedGuest('Zoé')];
  const created = async (person, path, body) => (await person.must.post(path, body)).id;
  await signInAgain(owner);
  const passkey = await addPasskey(app, owner);
  await confirmWith(owner, passkey.device);

  const ids = {
    groupId,
    groupToken,
    questionSeq: question.seq,
    albumIds,
    event,
    openPoll,
    grid,
    gridToken,
    participantId: placeOf(extra),
    guestToken: idOf(guestLink),
    opened,
    adopted,
    guestFeedToken: feedUrl.split('/').at(-2),
    feedToken: (await owner.must.get('/api/plan-feed')).url.split('/').at(-2),
    imageId: await image(),
    pictureId: idOf((await upload(owner, await phonePhoto(), '/api/profile/picture', 'PUT')).body.profileImageUrl),
    deviceId: (await owner.must.get('/api/account/devices')).find(({ isCurrent }) => !isCurrent).id,
    passkeyId: passkey.id,
    incomingId: await created(asker, '/api/friend-requests', { userId: owner.id }),
    outgoingId: await created(owner, '/api/friend-requests', { userId: asked.id }),
    sourceId: (await importBusy(owner, [])).id,
    rangeId: await created(owner, '/api/availability/ranges', {
      firstDate: '2027-03-09',
      lastDate: '2027-03-09',
      status: 'busy',
    }),
    ideaId: await created(owner, '/api/ideas', {
      category: 'diy',
      title: 'Shelf',
      items: ['Saw'],
      photoId: await image(),
    }),
    feedbackId: await created(owner, '/api/feedback', { title: 'Hi', message: 'Hi', imageId: await image() }),
    reportId: (await admin.must.get('/api/admin/reports')).items[0].id,
  };
  const roles = { visitor: app.visitor(), guest, stranger, blocked, removed, admin, friend, owner };
  return { roles, callOf: (route) => callOf(route, { ...ids, owner, inviter, extra }) };
}

const isOfGrid = (path) => /grid|best-times/.test(path);

/** What stands for `:id` under each prefix. The first that fits counts. */
const idsOf = (scene, { method, path }) => ({
  '/api/account/devices': scene.deviceId,
  '/api/account/passkeys': scene.passkeyId,
  '/api/images': scene.imageId,
  '/api/pictures': scene.pictureId,
  '/api/friend-requests': method === 'PUT' ? scene.incomingId : scene.outgoingId,
  '/api/conversations': scene.groupId,
  '/api/groups': scene.groupId,
  '/api/calendar': scene.sourceId,
  '/api/availability': scene.rangeId,
  '/api/events': isOfGrid(path) ? scene.grid.id : (/votes|options|pick/.test(path) ? scene.openPoll : scene.event).id,
  '/api/ideas': scene.ideaId,
  '/api/rhythms': scene.groupId,
  '/api/feedback': scene.feedbackId,
  '/api/admin/feedback': scene.feedbackId,
  '/api/admin/reports': scene.reportId,
  '/api/admin/users': scene.extra.id,
});

function tokenOf(scene, { path }) {
  if (isOfGrid(path)) return scene.gridToken;
  if (path.includes('feed')) return path.includes('guest-feed') ? scene.guestFeedToken : scene.feedToken;
  return path.startsWith('/api/join') ? scene.groupToken : scene.guestToken;
}

/** A valid call to a route, on the owner's things. One body serves all routes, as each drops the fields of others. */
function callOf(route, scene) {
  const { owner, event, openPoll } = scene;
  const params = {
    id: Object.entries(idsOf(scene, route)).find(([prefix]) => route.path.startsWith(prefix))?.[1],
    userId: /members|blocks|hidden-from/.test(route.path) ? scene.extra.id : owner.id,
    inviterId: /accept/.test(route.path) ? scene.inviter.id : owner.id,
    token: tokenOf(scene, route),
    optionId: openPoll.options[2].id,
    way: 'push',
    photoId: scene.albumIds[1],
    itemId: event.items[0].id,
    participantId: route.path.includes('/guests/') ? scene.opened.id : scene.participantId,
    ...{ seq: 1, date: '2027-03-14', provider: 'oidc', username: 'someone', undoId: 'mine', clientId: 'unsent' },
    ...(route.path.includes('/question') && { seq: scene.questionSeq }),
  };
  const range = { from: '2027-03-02T00:00:00Z', to: '2027-03-03T00:00:00Z' };
  const body = {
    ...range,
    ...eveningOf(8),
    ...{ choice: 'Pizza', choices: ['Pizza', 'Sushi', 'Crêpes'], isPicked: true, isClosed: false },
    ...(isOfGrid(route.path) && { spans: [] }),
    // A merge of a guest with themselves is let in and then refused, which leaves them there for the other calls.
    intoId: scene.opened.id,
    secret: (route.path.endsWith('/adopt') ? scene.adopted : scene.opened).secret,
    ...{
      name: 'Saw',
      content: 'Hi',
      emoji: '👍',
      interest: 'want',
      pace: 'month',
      isClaimed: false,
      isOrganiser: false,
      isCoHost: false,
      isOn: false,
      isPinned: true,
      calendars: [],
      months: null,
      votes: [],
      minutes: 60,
      sequence: 0,
    },
    ...{
      clientId: randomUUID(),
      optionId: openPoll.options[0].id,
      friendId: owner.id,
      userId: owner.id,
      userIds: [owner.id],
    },
    ...{
      memberIds: [owner.id],
      inviteeIds: [owner.id],
      status: route.path.includes('/admin/') ? 'closed' : 'accepted',
    },
  };
  return { path: route.path.replace(/:(\w+)/g, (_, name) => params[name]), query: range, body: route.body && body };
}

export function send(client, { method }, { path, query, body }) {
  return client.request(method, `${path}?${new URLSearchParams(query)}`, { body: JSON.stringify(body) });
}
