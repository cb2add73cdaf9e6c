import { expect } from 'vitest';
import { HOUR, MINUTE } from '#core/time/instant.ts';
import { plainPhoto } from '#test/harness/albums.ts';
import { untilTestEnds } from '#test/harness/api-test.ts';
import { linkedGroup, say } from '#test/harness/chat.ts';
import { upload } from '#test/harness/images.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { importBusy, signInAgain } from '#test/harness/people.ts';
import { answerAsGuest, DINNER, openToGuests, votesOn } from '#test/harness/plans.ts';
import { test } from '#test/harness/push-test.ts';
import { networkOf } from '#test/stand-ins/loopback.ts';

const OTHERS = ['Ana', 'Ben', 'Chloé', 'Dev', 'Eli', 'Inès', 'Karim', 'Léa', 'Nour'];

/** Notes, by day, all that reaches one person: each push, each mail, and each new unread line in their list. */
function listenAs(person, { app, phone, inbox }) {
  const heard = [];
  const listed = new Set();

  async function listen() {
    await app.jobs.drain();
    const day = new Date(app.clock.now()).getUTCDate();
    const { notifications } = await person.must.get('/api/notifications');
    for (const { id, kind, createdAt, isRead } of notifications) {
      if (!isRead && !listed.has(id + createdAt)) heard.push(`${day} list ${kind}`);
      listed.add(id + createdAt);
    }
    for (const { tag, title } of phone.take()) heard.push(`${day} push ${tag.match(/^(\w+):/)?.[1] ?? title}`);
    for (const { to, subject } of inbox.splice(0)) if (to === person.email) heard.push(`${day} mail ${subject}`);
  }

  /** Lets what has just happened arrive, and then moves the clock. */
  async function wait(milliseconds) {
    await listen();
    app.clock.advance(milliseconds);
    await listen();
  }

  return { heard, wait, until: (day, hour) => wait(Date.UTC(2027, 2, day, hour) - app.clock.now()) };
}

test('in a month of a group of twelve, its least interested member hears only this', async ({ start, service }) => {
  const { settings, inbox } = await untilTestEnds(startMailServer());
  const app = await start(settings, { network: networkOf(service) });
  const tom = await app.signUp('Tom');
  const phone = await service.subscribe(tom);
  await app.jobs.drain();
  await tom.must.post('/api/auth/confirm-email', { token: inbox.pop().token });
  const others = await Promise.all(OTHERS.map(async (name) => signInAgain(await app.signUp(name))));
  const [ana, ben, chloe] = others;
  const { id: groupId, chat } = await linkedGroup(ana, tom, ...others.slice(1));
  await importBusy(ben, [['2027-03-11T18:00:00Z', '2027-03-11T22:00:00Z']]);
  const { heard, wait, until } = listenAs(tom, { app, phone, inbox });

  async function chatter(count) {
    for (const person of others.slice(0, count)) {
      await say(person, chat, 'Ha!');
      await wait(2 * MINUTE);
    }
    await wait(HOUR);
  }
  async function propose(host, route, details) {
    const inviteeIds = [tom, ...others].filter((one) => one !== host).map(({ id }) => id);
    const plan = await host.must.post(route, { ...details, conversationId: groupId, inviteeIds });
    await wait(HOUR);
    return { ...plan, path: `/api/events/${plan.id}` };
  }
  const vote = (person, poll, ...votes) => person.must.put(`${poll.path}/votes`, votesOn(poll, ...votes));

  await chatter(8);
  for (const one of [ana, ben]) await one.must.post('/api/availability-asks', { userIds: [tom.id], groupId });
  await wait(HOUR);

  await until(2, 17);
  const evenings = [11, 12].map((day) => ({ start: `2027-03-${day}T18:00:00Z`, end: `2027-03-${day}T20:00:00Z` }));
  const dinner = await propose(ana, '/api/polls', { title: 'Dinner', options: evenings });
  for (const one of [tom, ...others]) await vote(one, dinner, 'no', 'yes');
  const link = await openToGuests(ana, dinner);
  for (const name of ['Gaby', 'Hugo'])
    await answerAsGuest(app, link, name, { status: undefined, ...votesOn(dinner, 'no', 'yes') });
  await chatter(6);
  await until(3, 18);
  await ana.must.post(`${dinner.path}/pick`, { optionId: dinner.options[1].id });

  await until(4, 19);
  const weekends = [19, 26].map((day) => ({ firstDate: `2027-03-${day}`, lastDate: `2027-03-${day + 2}` }));
  const weekend = await propose(chloe, '/api/polls', { title: 'Weekend', options: weekends });
  for (const one of others) await vote(one, weekend, 'no', 'yes');
  await chatter(7);
  await until(6, 10);
  await chloe.must.post(`${weekend.path}/reminder`);
  await wait(HOUR);
  await vote(tom, weekend, 'no', 'no');
  await until(7, 12);
  await chloe.must.post(`${weekend.path}/pick`, { optionId: weekend.options[1].id });

  await until(8, 9);
  const tuesdays = { startDate: '2027-03-09', endDate: '2027-03-23', isRecurring: true, daysOfWeek: [2] };
  const climbing = await propose(ben, '/api/events', { ...DINNER, title: 'Climbing', ...tuesdays });
  await tom.must.put(`${climbing.path}/rsvp`, { status: 'declined' });

  await until(10, 10);
  const timing = { startDate: '2027-03-12', endDate: '2027-03-12', startTime: '20:00', endTime: '22:00' };
  await ana.must.put(dinner.path, { timing, keepAnswers: true, location: 'At Ana’s' });
  await until(12, 17);

  await until(13, 9);
  await say(chloe, chat, '', { photoIds: [(await upload(chloe, await plainPhoto(300))).body.id] });
  await wait(2 * MINUTE);
  await chatter(9);

  await until(15, 9);
  await ben.must.put(`${climbing.path}/dates/2027-03-16`, { isSkipped: true });
  await until(20, 9);
  await chloe.must.put(weekend.path, { location: 'Étretat' });
  await until(28, 18);
  await chatter(5);
  await ana.must.put(`/api/rhythms/${groupId}`, { pace: 'week' });
  await until(31, 20);

  expect(heard).toEqual([
    '1 push Climbers',
    '1 push Climbers (8 new)',
    '1 list group_asks_availability',
    '1 push group_asks_availability',
    '2 list poll_invitation',
    '2 push poll_invitation',
    '2 push Climbers (10 new)',
    '2 push Climbers (15 new)',
    '3 list poll_confirmed',
    '3 push poll_confirmed',
    '3 mail Invitation: Dinner',
    '4 list poll_invitation',
    '4 push poll_invitation',
    '4 push Climbers (17 new)',
    '4 push Climbers (23 new)',
    '6 list answer_reminder',
    '6 push answer_reminder',
    '8 list event_invitation',
    '8 push event_invitation',
    '8 mail Invitation: Climbing',
    '8 mail No longer in your calendar: Climbing',
    '10 list plan_retimed',
    '10 push plan_retimed',
    '10 mail New time: Dinner',
    '12 list event_reminder',
    '12 push event_reminder',
    '13 push Climbers (25 new)',
    '13 push Climbers (34 new)',
    '28 push Climbers (35 new)',
    '28 push Climbers (39 new)',
  ]);
  // Tom has opened none of these. Only the ask is still unread, as the rest was answered or is over.
  expect((await tom.must.get('/api/notifications')).unreadCount).toBe(1);
});
