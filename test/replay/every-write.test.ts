import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ROUTES } from '#contract/api.ts';
import { MINUTE } from '#core/time/instant.ts';
import { makeFirstAdminLink } from '#server/features/accounts/link-actions.ts';
import { untilTestEnds } from '#test/harness/api-test.ts';
import { createAuthenticator } from '#test/harness/authenticator.ts';
import { meetingAt, test } from '#test/harness/connections.ts';
import { phonePhoto } from '#test/harness/images.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { PASSWORD, signInAgain } from '#test/harness/people.ts';
import { DINNER, EVENINGS, eveningOf, hoursOn, SUNDAYS, secretOf, votesOn } from '#test/harness/plans.ts';
import { GOOGLE_KEYS } from '#test/stand-ins/google.ts';
import { APPLE_LOGIN } from '#test/stand-ins/icloud.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';
import { MICROSOFT_KEYS } from '#test/stand-ins/microsoft.ts';
import { startPushService } from '#test/stand-ins/push-service.ts';
import { startSignInProvider } from '#test/stand-ins/sign-in-provider.ts';
import { callOf, isRead, openToldPages } from './told-pages.ts';

// One story calls every write of the contract, while four people have every read open. Ben becomes the friend of Ana and
// of Chloé, who then share a group and a plan without being friends. Dev is the admin, and a stranger for the most part.

async function signUpAndSettle({ write, step, app, smtp, provider, ana, dev }) {
  await write(dev, 'POST /api/admin/claim', [], {
    token: new URL(await makeFirstAdminLink(app.ctx)).searchParams.get('token'),
  });
  dev.isAdmin = true;
  const [eve, credentials] = [app.visitor(), { email: 'eve@example.org', password: PASSWORD }];
  const mailedToken = async () => app.jobs.drain().then(() => smtp.inbox.findLast(({ token }) => token).token);
  await write(eve, 'POST /api/auth/register', [], credentials);
  await write(eve, 'POST /api/auth/forgot-password', [], credentials);
  await write(eve, 'POST /api/auth/reset-password', [], { token: await mailedToken(), newPassword: PASSWORD });

  const laptop = app.visitor();
  await write(laptop, 'POST /api/auth/login', [], { email: ana.email, password: PASSWORD });
  await write(laptop, 'POST /api/auth/logout');
  await step('a sign-in', () => signInAgain(ana));
  const device = (await ana.must.get('/api/account/devices')).find(({ isCurrent }) => !isCurrent);
  await write(ana, 'DELETE /api/account/devices/:id', [device.id]);
  await write(ana, 'PUT /api/account/password', [], { currentPassword: PASSWORD, newPassword: PASSWORD });
  await write(ana, 'POST /api/account/email/confirmation');
  await write(ana, 'PUT /api/account/email', [], { email: 'ana@home.example', currentPassword: PASSWORD });
  await write(ana, 'POST /api/auth/confirm-email', [], { token: await mailedToken() });
  const consent = (await ana.get('/api/auth/providers/oidc?link=true')).headers.get('location');
  await step('linking a provider', () => ana.get(provider.visit(consent)));
  await write(ana, 'DELETE /api/account/providers/:provider', ['oidc']);

  const [phone, tomsPhone, tom] = [createAuthenticator(app), createAuthenticator(app), { email: 'tom@example.org' }];
  const first = tomsPhone.create(await write(laptop, 'POST /api/auth/passkey/register/options', [], tom));
  await write(app.visitor(), 'POST /api/auth/passkey/register', [], { ...tom, credential: first });
  const made = phone.create(await write(ana, 'POST /api/account/passkeys/options'));
  const passkey = await write(ana, 'POST /api/account/passkeys', [], { credential: made });
  await write(ana, 'PUT /api/account/passkeys/:id', [passkey.id], { name: 'Phone' });
  const signed = async (person, call) => ({ credential: phone.get(await write(person, `${call}/options`)) });
  for (const [person, call] of [
    [laptop, 'POST /api/auth/passkey/login'],
    [ana, 'POST /api/account/confirmation'],
  ])
    await write(person, call, [], await signed(person, call));
  await write(ana, 'DELETE /api/account/passkeys/:id', [passkey.id]);
}

async function makeFriends({ write, ana, ben, chloe, dev }) {
  const ask = (one, other) => write(one, 'POST /api/friend-requests', [], { userId: other.id });
  await write(dev, 'DELETE /api/friend-requests/:id', [(await ask(dev, ben)).id]);
  await write(ben, 'PUT /api/friend-requests/:id', [(await ask(dev, ben)).id], { status: 'declined' });
  await write(ben, 'PUT /api/friend-requests/:id', [(await ask(ana, ben)).id], { status: 'accepted' });
  const { url } = await write(ben, 'POST /api/invite-link/reset');
  for (const person of [chloe, dev])
    await write(person, 'PUT /api/received-invites/:inviterId', [ben.id], {
      token: new URL(url).searchParams.get('token'),
    });
  await write(dev, 'DELETE /api/received-invites/:inviterId', [ben.id]);
  await write(chloe, 'POST /api/received-invites/:inviterId/accept', [ben.id]);
  await write(ben, 'PUT /api/invite-link', [], { sharing: 'exact' });
  await write(ben, 'PUT /api/friends/:userId', [ana.id], { customLabel: 'Cousin' });
}

async function chat({ write, ids, ana, ben, chloe }) {
  const direct = await write(ana, 'POST /api/conversations', [], { friendId: ben.id });
  const { id } = await write(ben, 'POST /api/groups', [], { name: 'Flat', memberIds: [ana.id] });
  ids.conversations.push(id, direct.id);
  await write(ben, 'POST /api/groups/:id/members', [id], { memberIds: [chloe.id] });
  await write(ana, 'PUT /api/groups/:id', [id], { name: 'The old flat' });
  const photo = async () => (await write(ana, 'POST /api/images', [], await phonePhoto())).id;
  const photoIds = [await photo(), await photo()];
  const say = (person, where, more) =>
    write(person, 'POST /api/conversations/:id/messages', [where], {
      clientId: randomUUID(),
      content: 'Ben?',
      ...more,
    });
  await say(ben, direct.id);
  const { seq } = await say(ana, id, { photoIds });
  await write(ana, 'DELETE /api/conversations/:id/messages/:seq/photos/:photoId', [id, seq, photoIds[0]]);
  await write(ana, 'PUT /api/conversations/:id/messages/:seq', [id, seq], { content: 'Ben, Chloé?' });
  await write(chloe, 'PUT /api/conversations/:id/messages/:seq/reaction', [id, seq], { emoji: '👍' });
  await write(chloe, 'PUT /api/conversations/:id/messages/:seq/pin', [id, seq], { isPinned: true });
  await write(ben, 'POST /api/receipts', [], { receipts: [{ conversationId: id, delivered: seq }] });
  await write(chloe, 'POST /api/receipts', [], { receipts: [{ conversationId: id, read: seq }] });
  await write(ana, 'DELETE /api/conversations/:id/messages/:seq', [id, (await say(ana, id)).seq]);
  await write(ana, 'DELETE /api/conversations/:id/sends/:clientId', [id, (await say(ana, id)).clientId]);
  const asked = [id, (await say(ana, id, { question: { text: 'Where?', choices: ['Here', 'There'] } })).seq];
  const added = { choice: 'Home', isPicked: true, isNew: true };
  await write(chloe, 'PUT /api/conversations/:id/messages/:seq/question/vote', asked, added);
  await write(ana, 'DELETE /api/conversations/:id/messages/:seq/question/choice', asked, added);
  await write(ana, 'PUT /api/conversations/:id/messages/:seq/question', asked, { isClosed: true });
  await write(chloe, 'PUT /api/conversations/:id', [id], { isMuted: true });
}

async function shareTime({ write, ids, feed, google, microsoft, ana, ben, chloe }) {
  const usualHours = Array(7).fill({ from: '09:00', to: '22:00' });
  for (const person of [ana, ben]) await write(person, 'PUT /api/routine/hours', [], { usualHours });
  await write(ana, 'PUT /api/conversations/:id', [ids.conversations[0]], { sharing: 'slots' });
  await write(ben, 'PUT /api/friends/:userId', [chloe.id], { sharing: 'exact' });
  const shifts = [{ id: 'n', name: 'Night', from: '23:00', to: '08:30', restMinutes: 480 }];
  await write(ana, 'PUT /api/routine/rota', [], {
    shifts,
    cycle: null,
    stamps: [{ date: '2027-03-02', shiftId: 'n' }],
  });
  await write(ana, 'DELETE /api/routine/rota');

  await write(ana, 'PUT /api/availability/slots', [], {
    date: '2027-03-21',
    slot: 'evening',
    status: 'busy',
    note: 'Gym',
  });
  const slots = [{ date: '2027-03-04', slot: 'morning' }];
  await write(ana, 'PUT /api/availability/slots/many', [], { slots, status: 'busy', undoId: 'mine' });
  await write(ana, 'DELETE /api/availability/slot-changes/:undoId', ['mine']);
  const away = { firstDate: '2027-03-22', lastDate: '2027-03-25', status: 'busy' };
  await write(ana, 'DELETE /api/availability/ranges/:id', [
    (await write(ana, 'POST /api/availability/ranges', [], away)).id,
  ]);
  await write(ana, 'PUT /api/availability/free-until', [], { until: '2027-03-02T02:00:00Z' });

  const busy = [{ start: '2027-03-20T10:00:00Z', end: '2027-03-20T12:00:00Z', status: 'busy' }];
  const file = await write(ana, 'POST /api/calendar/imports', [], {
    name: 'Home',
    from: '2027-02-25',
    to: '2027-06-01',
    busy,
  });
  await write(ana, 'POST /api/calendar/sources/:id/confirm', [file.id]);
  const link = await write(ana, 'POST /api/calendar/links', [], { url: feed.url });
  await write(ana, 'PUT /api/calendar/sources/:id/reach', [link.id], { months: 6 });
  const icloud = await write(ana, 'POST /api/calendar/icloud/connect', [], APPLE_LOGIN);
  const calendars = [{ id: icloud.calendars[0].id, isSelected: true }];
  await write(ana, 'PUT /api/calendar/sources/:id/calendars', [icloud.id], { calendars });
  await write(ana, 'DELETE /api/calendar/sources/:id', [icloud.id]);
  const login = { url: 'https://caldav.icloud.com/', username: APPLE_LOGIN.appleId, password: APPLE_LOGIN.appPassword };
  await write(ben, 'POST /api/calendar/caldav/connect', [], login);
  const { authUrl } = await ben.must.get('/api/calendar/google/auth-url');
  await write(ben, 'POST /api/calendar/google/connect', [], Object.fromEntries(google.consent(authUrl).searchParams));
  const answer = microsoft.consent((await ben.must.get('/api/calendar/microsoft/auth-url?writing=true')).authUrl);
  const outlook = await write(ben, 'POST /api/calendar/microsoft/connect', [], Object.fromEntries(answer.searchParams));
  await write(ben, 'DELETE /api/calendar/sources/:id', [outlook.source.id]);
}

async function haveIdeas({ write, ids, ana, ben, chloe }) {
  const shelf = { category: 'diy', title: 'Shelf', items: ['Saw'] };
  const { id } = await write(ben, 'POST /api/ideas', [], shelf);
  ids.ideas.push(id);
  await write(ana, 'PUT /api/ideas/:id/interest', [id], { interest: 'want' });
  await write(ana, 'PUT /api/ideas/:id/claims', [id], { name: 'Saw', isClaimed: true });
  await write(ben, 'PUT /api/ideas/:id', [id], { audience: 'group', groupId: ids.conversations[0] });
  await write(chloe, 'PUT /api/ideas/:id/interest', [id], { interest: 'want' });
  await write(ben, 'DELETE /api/ideas/:id', [
    (await write(ben, 'POST /api/ideas', [], { ...shelf, title: 'Bench' })).id,
  ]);
}

async function askAndHide({ write, ids, ana, ben, chloe }) {
  const [groupId] = ids.conversations;
  await write(ana, 'POST /api/availability-asks', [], { userIds: [chloe.id], groupId });
  await write(ben, 'POST /api/availability-asks', [], { userIds: [ana.id] });
  await write(ana, 'PUT /api/conversations/:id', [groupId], { sharing: 'exact' });
  await write(ana, 'PUT /api/hidden-from/:userId', [chloe.id]);
  await write(ana, 'DELETE /api/hidden-from/:userId', [chloe.id]);
}

async function joinByLink({ write, ids, ana, ben, chloe, dev }) {
  const { id, link } = await write(ana, 'POST /api/groups', [], { name: 'Choir', withLink: true });
  const { token } = link;
  ids.conversations.push(id);
  ids.join.push(token);
  await write(chloe, 'POST /api/join/:token', [token]);
  await write(chloe, 'POST /api/join/:token', [token], { sharing: 'slots' });
  await write(ana, 'PUT /api/groups/:id/link', [id], { needsApproval: true });
  await write(ben, 'POST /api/join/:token', [token], { sharing: 'exact' });
  await write(dev, 'POST /api/join/:token', [token]);
  await write(chloe, 'PUT /api/groups/:id/look', [id], { emoji: '🦉' });
  await write(ana, 'PUT /api/groups/:id/members/:userId', [id, chloe.id], { isOrganiser: true });
  await write(chloe, 'PUT /api/groups/:id/requests', [id], { userIds: [ben.id], status: 'accepted' });
  await write(dev, 'DELETE /api/join/:token', [token]);
  await write(dev, 'POST /api/join/:token', [token]);
  await write(ana, 'PUT /api/groups/:id/requests', [id], { userIds: [dev.id], status: 'declined' });
  await write(dev, 'POST /api/join/:token', [token]);
  await write(chloe, 'DELETE /api/groups/:id/link', [id]);
  await write(ana, 'DELETE /api/groups/:id', [id]);
  ids.conversations.pop();
  ids.join.pop();
}

async function keepRhythms({ write, ids, ana, ben, chloe }) {
  await write(ana, 'PUT /api/rhythms/:id', [ben.id], { pace: 'month' });
  await write(chloe, 'PUT /api/rhythms/:id', [ids.conversations[0]], { pace: 'week' });
  await write(ben, 'PUT /api/rhythms/:id', [ana.id], { pace: 'week', isSnoozed: true });
  await write(ben, 'DELETE /api/rhythms/:id', [ana.id]);
}

async function settleADate({ write, step, app, ids, ana, ben, chloe }) {
  const asked = { title: 'Drinks', options: [3, 4].map(eveningOf), conversationId: ids.conversations[0] };
  const poll = await write(ben, 'POST /api/polls', [], { ...asked, inviteeIds: [ana.id], ideaId: ids.ideas[0] });
  ids.events.push(poll.id);
  await write(chloe, 'POST /api/events/:id/join', [poll.id]);
  await write(ana, 'PUT /api/events/:id/votes', [poll.id], votesOn(poll, 'yes', 'no'));
  const later = { start: '2027-03-21T18:00:00Z', end: '2027-03-21T20:00:00Z' };
  const { options } = await write(chloe, 'POST /api/events/:id/options', [poll.id], later);
  await write(ben, 'DELETE /api/events/:id/options/:optionId', [poll.id, options.at(-1).id]);

  const token = (await write(ben, 'PUT /api/events/:id/guest-link', [poll.id])).guestUrl.split('/').at(-1);
  const guest = app.visitor();
  await write(guest, 'PUT /api/guest/:token/answer', [token], { name: 'Sam', ...votesOn(poll, 'yes') });
  await write(guest, 'POST /api/guest/:token/options', [token], eveningOf(5));
  const { items } = await write(chloe, 'POST /api/events/:id/items', [poll.id], { name: 'Ice' });
  await write(guest, 'PUT /api/guest/:token/items/:itemId', [token, items.at(-1).id], { isClaimed: true });
  const places = { choices: ['Here', 'There'], conversationId: ids.conversations[0] };
  await write(ben, 'PUT /api/events/:id/place-poll', [poll.id], places);
  await write(ana, 'PUT /api/events/:id/place-poll/vote', [poll.id], { choice: 'Here', isPicked: true });
  await write(guest, 'PUT /api/guest/:token/place-poll/vote', [token], { choice: 'Home', isPicked: true, isNew: true });
  await write(ben, 'DELETE /api/events/:id/place-poll/choice', [poll.id], { choice: 'Here' });
  await write(ben, 'DELETE /api/events/:id/place-poll', [poll.id]);
  await write(ben, 'PUT /api/events/:id/place-poll', [poll.id], { choices: places.choices });
  await write(ben, 'POST /api/events/:id/place-poll/settle', [poll.id], { choice: 'There' });
  const secret = secretOf((await write(guest, 'DELETE /api/guest/:token/personal-link', [token])).personalUrl);
  await write(app.visitor(), 'POST /api/guest/:token/personal-link', [token], { secret });
  const addGuest = async (name) =>
    (await write(ben, 'POST /api/events/:id/guests', [poll.id], { name, ...votesOn(poll, 'no') })).people.find(
      (one) => one.name === name,
    ).id;
  const [tom, thomas] = [await addGuest('Tom'), await addGuest('Thomas')];
  await write(ben, 'PUT /api/events/:id/guests/:participantId/answer', [poll.id, tom], votesOn(poll, 'yes'));
  await write(ben, 'POST /api/events/:id/guests/:participantId/merge', [poll.id, thomas], { intoId: tom });
  const { url } = await write(ben, 'PUT /api/events/:id/guests/:participantId/link', [poll.id, tom]);
  await write(chloe, 'POST /api/guest/:token/personal-link/adopt', [token], { secret: secretOf(url) });
  await write(guest, 'DELETE /api/guest/:token/answer', [token]);
  await write(ana, 'PUT /api/events/:id/items/:itemId', [poll.id, items.at(-1).id], { isClaimed: true });
  await write(ben, 'DELETE /api/events/:id/items/:itemId', [poll.id, items.at(-1).id]);
  await write(ben, 'DELETE /api/events/:id/guest-link', [poll.id]);
  await write(ben, 'POST /api/events/:id/pick', [poll.id], { optionId: poll.options[0].id });
  await step('the jobs that follow a pick', () => app.jobs.drain());
}

async function paintAGrid({ write, step, app, ids, ana, ben }) {
  const { id } = await write(ben, 'POST /api/polls', [], { title: 'Band', grid: EVENINGS, inviteeIds: [ana.id] });
  ids.events.push(id);
  await write(ben, 'PUT /api/events/:id/grid', [id], { spans: [hoursOn(4, 17, 20, 'yes')] });
  await write(ana, 'PUT /api/events/:id/grid', [id], { followsCalendar: true });
  await write(ana, 'PUT /api/availability/slots', [], { date: '2027-03-06', slot: 'evening', status: 'busy' });
  await step('the answer that follows a calendar', () => app.jobs.drain());
  await write(ben, 'POST /api/events/:id/pick', [id], hoursOn(4, 17, 19));
  await step('the jobs that follow a pick in a grid', () => app.jobs.drain());
}

async function reachAGuest({ write, step, app, ids, smtp, push, ben }) {
  const { id } = await write(ben, 'POST /api/events', [], DINNER);
  ids.events.push(id);
  const token = (await write(ben, 'PUT /api/events/:id/guest-link', [id])).guestUrl.split('/').at(-1);
  const guest = app.visitor();
  await write(guest, 'PUT /api/guest/:token/answer', [token], { name: 'Sam', status: 'accepted' });
  const { pushKey } = await write(guest, 'PUT /api/guest/:token/hearing/mail', [token], { email: 'sam@example.org' });
  await step('the mail that asks to confirm', () => app.jobs.drain());
  const lastMail = () => smtp.inbox.findLast(({ to }) => to === 'sam@example.org');
  await write(guest, 'POST /api/guest-mail/:token/confirm', [lastMail().token]);
  await write(ben, 'PUT /api/events/:id', [id], { timing: { ...DINNER, startTime: '19:30' }, keepAnswers: true });
  await step('the mail of a new time', () => app.jobs.drain());
  await write(guest, 'POST /api/guest-mail/:token/stop', [lastMail().header('list-unsubscribe').split('/').at(-2)]);
  const [first, second] = [push.openBrowser(pushKey).subscription, push.openBrowser(pushKey).subscription];
  await write(guest, 'PUT /api/guest/:token/hearing/push', [token], first);
  await write(guest, 'POST /api/guest-push/renewal', [], { ...second, formerEndpoint: first.endpoint });
  await write(guest, 'DELETE /api/guest/:token/hearing/:way', [token, 'push']);
  const { latest } = await ben.must.get(`/api/events/${id}/telling`);
  await write(ben, 'PUT /api/events/:id/telling', [id], { sequence: latest.sequence });
  await write(ben, 'DELETE /api/events/:id', [ids.events.pop()]);
}

async function hostASeries({ write, step, app, ids, feed, ana, ben, chloe, dev }) {
  const { id } = await write(ben, 'POST /api/events', [], { ...SUNDAYS, capacity: 2, inviteeIds: [ana.id] });
  ids.events.push(id);
  await write(ben, 'POST /api/events/:id/people', [id], { inviteeIds: [chloe.id] });
  await write(ben, 'POST /api/events/:id/reminder', [id]);
  const token = (await write(ben, 'PUT /api/events/:id/guest-link', [id])).guestUrl.split('/').at(-1);
  const { people } = await write(dev, 'POST /api/guest/:token/join', [token]);
  await write(dev, 'PUT /api/events/:id/rsvp', [id], { status: 'accepted' });
  await write(ana, 'PUT /api/events/:id/rsvp', [id], { status: 'accepted' });
  await write(dev, 'PUT /api/events/:id/rsvp', [id], { status: 'declined', date: '2027-03-21' });
  ids.conversations.push((await write(ana, 'POST /api/events/:id/chat', [id])).conversationId);
  await write(ana, 'POST /api/events/:id/photo-chat', [id]);
  await write(ben, 'PUT /api/events/:id/dates/:date', [id, '2027-03-21'], { moveTo: { ...DINNER, title: undefined } });
  const anasPlace = [id, people.find(({ name }) => name === 'Ana').id];
  await write(ben, 'PUT /api/events/:id/people/:participantId', anasPlace, { isCoHost: true });
  await write(ana, 'PUT /api/events/:id', [id], { title: 'Sunday call' });
  await write(ana, 'PUT /api/events/:id/people/:participantId', anasPlace, { isCoHost: false });
  await write(ben, 'DELETE /api/events/:id/people/:participantId', [
    id,
    people.find(({ name }) => name === 'Chloé').id,
  ]);
  feed.publish(meetingAt(18));
  app.clock.advance(2 * MINUTE);
  await write(ana, 'POST /api/calendar/sync');
  await step('the search for clashes', () => app.jobs.drain());
  await write(ana, 'POST /api/plan-feed/reset');
}

async function writeBack({ write, step, app, ids, ana, ben }) {
  const series = ids.events.at(-1);
  const source = await write(ana, 'POST /api/calendar/icloud/connect', [], APPLE_LOGIN);
  const change = (body) => write(ana, 'PUT /api/calendar/sources/:id/write-back', [source.id], body);
  for (const act of [
    () => change({ isOn: true }),
    () => write(ben, 'PUT /api/events/:id', [series], { location: 'Online' }),
    () => write(ana, 'POST /api/calendar/sync'),
    () => change({ isOn: false, removeEntries: true }),
  ]) {
    await act();
    await step('writing plans back', () => app.jobs.drain());
  }
}

async function changeMyself({ write, push, ana, ben }) {
  await write(ana, 'PUT /api/profile', [], { firstName: 'Anaïs', lastName: 'Test', username: 'anais' });
  await write(ana, 'PUT /api/profile/picture', [], await phonePhoto());
  await write(ana, 'DELETE /api/profile/picture');
  const changes = { timeZone: 'Asia/Tokyo', language: 'French', clock: '12', showsEmail: true, showsPresence: false };
  for (const [name, value] of Object.entries({ ...changes, sendsReceipts: false, isPaused: true }))
    await write(ana, 'PUT /api/user/settings', [], { [name]: value });
  await write(ben, 'POST /api/notifications/read');
  await write(ben, 'PUT /api/notifications/preferences', [], { quietHours: { from: '21:00', to: '06:00' } });
  const { subscription } = await push.subscribe(ben);
  await write(ben, 'POST /api/notifications/subscribe', [], subscription);
  await write(ben, 'POST /api/notifications/unsubscribe', [], subscription);
}

async function moderate({ write, ana, chloe, dev }) {
  const { id } = await write(chloe, 'POST /api/feedback', [], { title: 'Hi', message: 'Hi' });
  await write(dev, 'PUT /api/admin/feedback/:id', [id], { status: 'done', reply: 'Thanks' });
  await write(chloe, 'POST /api/reports', [], { userId: ana.id, reason: 'spam' });
  await write(dev, 'PUT /api/admin/reports/:id', [(await dev.must.get('/api/admin/reports')).items[0].id], {
    status: 'closed',
  });
  await write(dev, 'PUT /api/admin/users/:id', [chloe.id], { isAdmin: true });
  await write(dev, 'POST /api/admin/users/:id/reset-link', [ana.id]);
}

/** Fay is in a group and a plan with people who are not her friends, until she erases her account. */
async function part({ write, step, app, ids, ana, ben, chloe, dev }) {
  const [group] = ids.conversations;
  const [poll, series] = ids.events;
  const fay = await step('a sign-up', async () => ({ reply: { body: await app.signUp('Fay') } }));
  await write(
    ben,
    'PUT /api/friend-requests/:id',
    [(await write(fay, 'POST /api/friend-requests', [], { userId: ben.id })).id],
    { status: 'accepted' },
  );
  await write(fay, 'POST /api/friend-requests', [], { userId: dev.id });
  await write(ben, 'POST /api/groups/:id/members', [group], { memberIds: [fay.id] });
  await write(fay, 'POST /api/conversations/:id/messages', [group], { clientId: randomUUID(), content: 'Hello, Ben' });
  await write(ben, 'POST /api/events/:id/people', [series], { inviteeIds: [fay.id] });
  await write(fay, 'PUT /api/events/:id/rsvp', [series], { status: 'maybe' });
  await write(fay, 'PUT /api/profile', [], { firstName: 'Faye', lastName: 'Test', username: 'faye_test' });
  await write(fay, 'DELETE /api/account', [], { confirmation: 'DELETE' });

  await write(chloe, 'PUT /api/blocks/:userId', [ana.id]);
  await write(chloe, 'DELETE /api/blocks/:userId', [ana.id]);
  await write(ben, 'POST /api/events/:id/cancel', [poll]);
  await write(ben, 'DELETE /api/groups/:id/members/:userId', [group, chloe.id]);
  await write(ben, 'DELETE /api/friends/:userId', [ana.id]);
  await write(ben, 'DELETE /api/events/:id', [series]);
  await write(ben, 'DELETE /api/groups/:id', [group]);
  await write(dev, 'PUT /api/admin/settings', [], { signUp: 'invite_only' });
}

const CHAPTERS = [
  signUpAndSettle,
  makeFriends,
  chat,
  shareTime,
  askAndHide,
  haveIdeas,
  joinByLink,
  keepRhythms,
  settleADate,
  paintAGrid,
  reachAGuest,
  hostASeries,
  writeBack,
  changeMyself,
  moderate,
  part,
];

test('after any write, a page that fetched only what it was told equals a page loaded afresh', {
  timeout: 10 * MINUTE,
}, async ({ start, feed, google, microsoft, icloud }) => {
  const [smtp, push, provider] = await Promise.all(
    [startMailServer(), startPushService(), startSignInProvider('okta')].map(untilTestEnds),
  );
  const settings = {
    ...GOOGLE_KEYS,
    ...MICROSOFT_KEYS,
    ...smtp.settings,
    ...provider.settings,
    ALLOW_PRIVATE_HOSTS: feed.host,
  };
  const app = await start(settings, { network: networkOf(google, microsoft, icloud, push, provider) });
  const [ana, ben, chloe, dev] = await Promise.all(['Ana', 'Ben', 'Chloé', 'Dev'].map((name) => app.signUp(name)));
  const ids = { people: [ana.id, ben.id], conversations: [], join: [], events: [], ideas: [] };
  const pages = await openToldPages([ana, ben, chloe, dev], ids);
  for (const chapter of CHAPTERS)
    await chapter({ ...pages, app, ids, smtp, push, provider, feed, google, microsoft, ana, ben, chloe, dev });

  const writes = ROUTES.filter((route) => !isRead(route)).map(callOf);
  expect(writes.filter((call) => !pages.called.has(call))).toEqual([]);
});

test('every read of JSON lists its topics, and no write does', () => {
  const misdeclared = ROUTES.filter((route) => Boolean(isRead(route) && route.reply) !== Boolean(route.dependsOn));
  expect(misdeclared.map(callOf)).toEqual([]);
});
