import { expect } from 'vitest';
import { ROUTES } from '#contract/api.ts';
import { test } from '#test/harness/api-test.ts';
import { send, setEveryRouteScene } from '#test/harness/every-route.ts';

const SIGNED_IN = 'stranger blocked removed admin friend owner';
const BY_ACCESS = { public: `visitor guest ${SIGNED_IN}`, user: SIGNED_IN, admin: 'admin' };

/** For each route that names something of the owner's, the roles that get in. Other routes admit by their `access`. */
const ADMITTED = {
  owner: [
    'DELETE /api/account/devices/:id',
    'PUT /api/account/passkeys/:id',
    'DELETE /api/account/passkeys/:id',
    'GET /api/images/:id',
    'PUT /api/friend-requests/:id',
    'DELETE /api/friend-requests/:id',
    'POST /api/received-invites/:inviterId/accept',
    'DELETE /api/groups/:id',
    'DELETE /api/groups/:id/members/:userId',
    'PUT /api/groups/:id/members/:userId',
    'PUT /api/groups/:id/link',
    'DELETE /api/groups/:id/link',
    'PUT /api/groups/:id/requests',
    'PUT /api/conversations/:id/messages/:seq',
    'PUT /api/conversations/:id/messages/:seq/question',
    'DELETE /api/conversations/:id/messages/:seq/question/choice',
    'DELETE /api/conversations/:id/messages/:seq/photos/:photoId',
    'DELETE /api/conversations/:id/messages/:seq',
    'POST /api/calendar/sources/:id/confirm',
    'DELETE /api/calendar/sources/:id',
    'PUT /api/calendar/sources/:id/calendars',
    'PUT /api/calendar/sources/:id/reach',
    'PUT /api/calendar/sources/:id/write-back',
    'DELETE /api/availability/ranges/:id',
    'PUT /api/events/:id',
    'POST /api/events/:id/cancel',
    'DELETE /api/events/:id',
    'PUT /api/events/:id/dates/:date',
    'PUT /api/events/:id/place-poll',
    'DELETE /api/events/:id/place-poll',
    'DELETE /api/events/:id/place-poll/choice',
    'POST /api/events/:id/place-poll/settle',
    'DELETE /api/events/:id/options/:optionId',
    'POST /api/events/:id/pick',
    'POST /api/events/:id/people',
    'PUT /api/events/:id/people/:participantId',
    'DELETE /api/events/:id/people/:participantId',
    'POST /api/events/:id/guests',
    'PUT /api/events/:id/guests/:participantId/answer',
    'POST /api/events/:id/guests/:participantId/merge',
    'PUT /api/events/:id/guests/:participantId/link',
    'GET /api/events/:id/telling',
    'PUT /api/events/:id/telling',
    'GET /api/events/:id/reminder',
    'POST /api/events/:id/reminder',
    'PUT /api/events/:id/guest-link',
    'DELETE /api/events/:id/guest-link',
    'PUT /api/ideas/:id',
    'DELETE /api/ideas/:id',
  ],
  'friend owner': [
    'GET /api/conversations/:id',
    'PUT /api/conversations/:id',
    'PUT /api/groups/:id',
    'PUT /api/groups/:id/look',
    'GET /api/groups/:id/photo',
    'GET /api/groups/:id/missed-plans',
    'POST /api/groups/:id/members',
    'POST /api/conversations/:id/messages',
    'GET /api/conversations/:id/messages',
    'GET /api/conversations/:id/changes',
    'PUT /api/conversations/:id/messages/:seq/reaction',
    'PUT /api/conversations/:id/messages/:seq/pin',
    'GET /api/conversations/:id/questions',
    'PUT /api/conversations/:id/messages/:seq/question/vote',
    'DELETE /api/conversations/:id/sends/:clientId',
    'GET /api/conversations/:id/messages/:seq/photo',
    'GET /api/conversations/:id/photos',
    'GET /api/availability/:userId',
    'POST /api/suggestions',
    'GET /api/events/:id',
    'GET /api/events/:id/photo',
    'GET /api/events/:id/card',
    'PUT /api/events/:id/rsvp',
    'PUT /api/events/:id/votes',
    'PUT /api/events/:id/place-poll/vote',
    'PUT /api/events/:id/grid',
    'GET /api/events/:id/best-times',
    'POST /api/events/:id/options',
    'POST /api/events/:id/join',
    'POST /api/events/:id/items',
    'PUT /api/events/:id/items/:itemId',
    'POST /api/events/:id/chat',
    'GET /api/events/:id/photos',
    'POST /api/events/:id/photo-chat',
    'GET /api/events/:id/calendar.ics',
    'GET /api/events/:id/copies',
    'GET /api/ideas/:id',
    'GET /api/ideas/:id/photo',
    'PUT /api/ideas/:id/interest',
    'PUT /api/ideas/:id/claims',
    'PUT /api/rhythms/:id',
  ],
  // The owner is not their own friend. And by the owner's turn, the friend has already deleted the item.
  friend: [
    'GET /api/friends/:userId',
    'PUT /api/friends/:userId',
    'DELETE /api/friends/:userId',
    'POST /api/conversations',
    'DELETE /api/events/:id/items/:itemId',
  ],
  'admin owner': ['GET /api/feedback/:id/image'],
  'stranger removed admin friend owner': ['PUT /api/received-invites/:inviterId', 'POST /api/friend-requests'],
  'stranger admin friend owner': ['POST /api/guest/:token/join', 'POST /api/join/:token', 'DELETE /api/join/:token'],
  'visitor guest stranger admin friend owner': ['', '/photo', '/picture.jpg'].map(
    (end) => `GET /api/join/:token${end}`,
  ),
  // The first to take a guest's answer over leaves the link dead for the others.
  stranger: ['POST /api/guest/:token/personal-link/adopt'],
  // Nobody gets in: the first call has no token, and the second names a provider that is not set up.
  '': ['GET /api/inviters/:inviterId', 'GET /api/auth/providers/:provider'],
  admin: [
    'PUT /api/admin/users/:id',
    'POST /api/admin/users/:id/reset-link',
    'PUT /api/admin/feedback/:id',
    'PUT /api/admin/reports/:id',
  ],
  // These act on the caller's own data, or on what a secret link opens.
  [SIGNED_IN]: [
    'GET /api/profile/username/availability/:username',
    'DELETE /api/account/providers/:provider',
    'GET /api/pictures/:id',
    'DELETE /api/received-invites/:inviterId',
    'PUT /api/blocks/:userId',
    'DELETE /api/blocks/:userId',
    'PUT /api/hidden-from/:userId',
    'DELETE /api/hidden-from/:userId',
    'GET /api/view-as/:userId',
    'DELETE /api/availability/slot-changes/:undoId',
    'DELETE /api/rhythms/:id',
  ],
  [BY_ACCESS.public]: [
    'GET /api/plan-feed/:token/plans.ics',
    'GET /api/guest/:token',
    'GET /api/guest/:token/photo',
    'GET /api/guest/:token/best-times',
    'POST /api/guest/:token/personal-link/owner',
    'POST /api/guest/:token/personal-link',
    'DELETE /api/guest/:token/personal-link',
    'PUT /api/guest/:token/answer',
    'DELETE /api/guest/:token/answer',
    'POST /api/guest/:token/options',
    'PUT /api/guest/:token/place-poll/vote',
    'PUT /api/guest/:token/items/:itemId',
    'GET /api/guest/:token/calendar.ics',
    'GET /api/guest/:token/picture.jpg',
    'GET /api/guest/:token/hearing',
    'PUT /api/guest/:token/hearing/push',
    'PUT /api/guest/:token/hearing/mail',
    'DELETE /api/guest/:token/hearing/:way',
    'POST /api/guest-mail/:token/confirm',
    'POST /api/guest-mail/:token/stop',
    'GET /api/guest-mail/:token/stop',
    'GET /api/guest-feed/:token/plan.ics',
  ],
};

const nameOf = ({ method, path }) => `${method} ${path}`;

/** These change people's roles, or delete what other calls need, so they are called last and in this order. */
const LAST = [
  'DELETE /api/conversations/:id/messages/:seq',
  'DELETE /api/events/:id/items/:itemId',
  'DELETE /api/events/:id/people/:participantId',
  'DELETE /api/groups/:id/members/:userId',
  'DELETE /api/groups/:id/link',
  'DELETE /api/groups/:id',
  'POST /api/events/:id/pick',
  'POST /api/events/:id/cancel',
  'POST /api/guest/:token/personal-link/adopt',
  'POST /api/guest/:token/join',
  'DELETE /api/events/:id/guest-link',
  'DELETE /api/events/:id',
  'POST /api/friend-requests',
  'DELETE /api/friends/:userId',
  'POST /api/auth/logout',
];

test('every route admits whom it should, and nobody else', async ({ app }) => {
  const { roles, callOf } = await setEveryRouteScene(app);
  const rankOf = (route) =>
    LAST.includes(nameOf(route))
      ? 10 + LAST.indexOf(nameOf(route))
      : { GET: 0, PUT: 1, POST: 1, DELETE: 2 }[route.method];
  const [found, expected] = [{}, {}];
  for (const route of ROUTES.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const admitted = [];
    for (const [role, client] of Object.entries(roles)) {
      const { status } = await send(client, route, callOf(route));
      if (![401, 403, 404].includes(status)) admitted.push(status < 500 ? role : `${role} got ${status}`);
    }
    found[nameOf(route)] = admitted.join(' ');
    const listed = Object.keys(ADMITTED).find((who) => ADMITTED[who].includes(nameOf(route)));
    expected[nameOf(route)] =
      listed ?? (route.params ? 'A route with a parameter has to be listed' : BY_ACCESS[route.access]);
  }
  expect(found).toEqual(expected);
});
