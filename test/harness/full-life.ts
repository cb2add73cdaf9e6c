import { insertIdentity } from '#server/features/accounts/credential-queries.ts';
import { makeResetLink } from '#server/features/accounts/link-actions.ts';
import { writeBackJob } from '#server/features/calendars/write-back/job.ts';
import { findWriteBackOf } from '#server/features/calendars/write-back/queries.ts';
import { runJobNow } from '#server/platform/jobs/run-now.ts';
import { APPLE_LOGIN } from '#test/stand-ins/icloud.ts';
import { startPushService } from '#test/stand-ins/push-service.ts';
import { dumpDatabase, untilTestEnds } from './api-test.ts';
import { addPasskey } from './authenticator.ts';
import { ask, directChat, groupChat, idOf, linkedGroup, openToNewcomers, pick, say } from './chat.ts';
import { test as base, connectGoogle } from './connections.ts';
import { phonePhoto, upload } from './images.ts';
import { befriend } from './people.ts';
import { askWhere, gridPoll, host, hoursOn, openToGuests, poll, rsvp, votesOn } from './plans.ts';

/** Ben's report keeps Zelda's name and the message that he reported, for a time. */
const KEPT_IN_THE_REPORT = ['{"firstName":"Zelda","lastName":"Test","username":"zelda_test"}', 'Zelda was rude'];

/** What Ana wrote is hers, and stays as plain text. Nothing else may name Zelda. */
const ANAS_WORDS = 'well done, @zelda';

/** Searches the database, and any files that are given. Null if there is no trace. */
export async function tracesOfZelda(app, files: string[] = []) {
  const all = [(await dumpDatabase(app)).replaceAll('\\"', '"'), ...files].join();
  return [...KEPT_IN_THE_REPORT, ANAS_WORDS]
    .reduce((text, kept) => text.replaceAll(kept, ''), all)
    .match(/.{0,40}zelda.{0,40}/gi);
}

export const test = base.extend({
  /** Someone with something in every table. A feature that adds a table adds to this. */
  zelda: async ({ app, ana, ben, chloe, feed, google }, use) => {
    const zelda = await app.signUp('Zelda', { city: 'Zeldaville' });
    const photo = async () => (await upload(zelda, await phonePhoto())).body.id;
    const [direct, { chat }] = [await directChat(ana, zelda), await groupChat(zelda, ana, ben)];
    await say(ana, chat, 'Before');
    await say(zelda, chat, 'Zelda was rude', { photoId: await photo() });
    await say(zelda, direct, 'Just for you, from Zelda');
    await say(ben, chat, 'After', { replyTo: 2 });
    await zelda.must.put(`${chat}/messages/1/reaction`, { emoji: '👍' });
    await ben.must.put(`${chat}/messages/2/reaction`, { emoji: '👍' });
    await befriend(ana, ben);
    const other = await ana.must.post('/api/groups', { name: 'Other', memberIds: [ben.id] });
    await ana.must.post(`/api/groups/${other.id}/members`, { memberIds: [zelda.id] });
    await ana.must.delete(`/api/groups/${other.id}/members/${zelda.id}`);
    const club = await linkedGroup(zelda, ana);
    await pick(ana, await ask(zelda, club.chat, ['At Zelda’s', 'Out']), 'Out');
    await pick(zelda, await ask(ana, club.chat), 'Zelda’s soup', { isNew: true });
    await say(ana, club.chat, ANAS_WORDS);
    await zelda.must.put(`${club.group}/look`, { photoId: await photo() });
    const guarded = await openToNewcomers(ana, (await linkedGroup(ana)).group, { needsApproval: true });
    await zelda.must.post(guarded, { sharing: 'slots' });
    const [dinner, alone] = [
      await host(zelda, [ana, ben], { items: ['Wine'] }),
      await poll(zelda, [], { title: 'Only Zelda' }),
    ];
    await rsvp(ben, dinner, 'accepted');
    await pick(zelda, await askWhere(zelda, dinner, ['At Zelda’s', 'Out']), 'Out');
    await zelda.must.put(`${dinner.path}/items/${dinner.items[0].id}`, { isClaimed: true });
    await zelda.must.post(`${alone.path}/chat`);
    await zelda.must.put(`${alone.path}/votes`, votesOn(alone, 'yes'));
    await app
      .visitor()
      .must.put(`${await openToGuests(zelda, alone)}/answer`, { name: 'Sam', ...votesOn(alone, 'no') });
    const band = await gridPoll(zelda, [ana], {}, { title: 'Band' });
    await zelda.must.put(`${band.path}/grid`, { spans: [hoursOn(4, 17, 19, 'yes')] });
    await zelda.must.post(`${band.path}/reminder`);
    const brunch = await host(ana, [zelda]);
    await ana.must.delete(`${brunch.path}/people/${brunch.people.find(({ person }) => person?.id === zelda.id).id}`);
    await zelda.must.get('/api/plan-feed');
    await zelda.must.post('/api/ideas', { category: 'games', title: 'Zelda', photoId: await photo() });
    const shelf = await ana.must.post('/api/ideas', {
      category: 'diy',
      title: 'Shelf',
      items: ['Saw'],
      audienceIds: [zelda.id],
    });
    await zelda.must.put(`/api/ideas/${shelf.id}/claims`, { name: 'Saw', isClaimed: true });
    await zelda.must.put(`/api/rhythms/${ana.id}`, { pace: 'month', metAt: '2027-02-20T20:00:00Z' });
    await ana.must.put(`/api/rhythms/${zelda.id}`, { pace: 'week' });
    await zelda.must.post('/api/availability-asks', { userIds: [ana.id] });
    await ana.must.post('/api/availability-asks', { userIds: [zelda.id] });
    await zelda.must.put(`/api/hidden-from/${chloe.id}`);
    await chloe.must.put(`/api/hidden-from/${zelda.id}`);
    await zelda.must.put(`/api/blocks/${ben.id}`);
    await zelda.must.get('/api/invite-link');
    await zelda.must.put(`/api/received-invites/${chloe.id}`, {});
    await chloe.must.post('/api/friend-requests', { userId: zelda.id });
    await zelda.must.post('/api/friend-requests', { userId: (await app.signUp('Dev')).id });
    await zelda.must.put('/api/notifications/preferences', { messages: false });
    await (await untilTestEnds(startPushService())).subscribe(zelda);
    await zelda.must.post('/api/calendar/links', {
      url: feed.url,
      name: 'Zelda at work',
      addresses: ['zelda@work.example'],
    });
    await connectGoogle(zelda, google);
    const apple = await zelda.must.post('/api/calendar/icloud/connect', APPLE_LOGIN);
    await zelda.must.put(`/api/calendar/sources/${apple.id}/write-back`, { isOn: true });
    await runJobNow(app.ctx, writeBackJob, (await findWriteBackOf(app.ctx.db, { sourceId: apple.id })).id);
    await zelda.must.post('/api/calendar/imports', {
      ...{ name: 'Zelda at home', from: '2027-02-22', to: '2028-03-02' },
      busy: [{ start: '2027-03-20T00:00:00Z', end: '2027-03-21T00:00:00Z', status: 'busy' }],
      allDay: {
        timeZone: 'UTC',
        days: [{ firstDate: '2027-03-20', lastDate: '2027-03-20', status: 'busy' }],
        timed: [],
      },
    });
    await zelda.must.put('/api/availability/slots', {
      date: '2027-03-02',
      slot: 'evening',
      status: 'busy',
      note: 'Zelda naps',
    });
    await zelda.must.put('/api/availability/free-until', { until: '2027-03-01T12:00:00Z' });
    await zelda.must.put('/api/routine/hours', { usualHours: Array(7).fill({ from: '09:00', to: '22:00' }) });
    await zelda.must.post('/api/feedback', { title: 'By Zelda', message: 'Hello', imageId: await photo() });
    await zelda.must.post('/api/reports', { userId: ben.id, reason: 'spam' });
    await ben.must.post('/api/reports', {
      userId: zelda.id,
      reason: 'spam',
      message: { conversationId: idOf(chat), seq: 2 },
    });
    await zelda.must.put((await addPasskey(app, zelda)).path, { name: 'Zelda’s phone' });
    await makeResetLink(app.ctx, zelda);
    await insertIdentity(app.ctx.db, {
      issuer: 'https://login.example',
      sub: 'zelda',
      provider: 'oidc',
      userId: zelda.id,
    });
    await use({ ...zelda, chat, direct, dinner });
  },
});
