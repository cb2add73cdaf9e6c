import { join } from 'node:path';
import { expect } from 'vitest';
import { verifyBackup } from '#server/backup/format.ts';
import { restoreBackup } from '#server/backup/restore.ts';
import { writeBackup } from '#server/backup/write.ts';
import { read, spell } from '#test/calendars/calendar-text.ts';
import { openEmptyContext, readTables, test, untilTestEnds } from '#test/harness/api-test.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { signInAgain } from '#test/harness/people.ts';
import { answerAsGuest, host, openToGuests, rsvp, SUNDAYS, standingsIn, statusAt } from '#test/harness/plans.ts';

const PAST = ['03-07 19:00/03-07 20:00', '03-14 19:00/03-14 20:00'];
const MARCH = '/api/events?from=2027-03-01T00:00:00Z&to=2027-04-01T00:00:00Z';

async function goTo(app, instant, ...people) {
  for (const person of people) Object.assign(person, await signInAgain(person));
  app.clock.advance(Date.parse(instant) - app.clock.now());
}

const short = (instant) => instant.slice(5, 16).replace('T', ' ');
const timesIn = ({ occurrences }) =>
  occurrences.filter(({ isSkipped }) => !isSkipped).map(({ start, end }) => `${short(start)}/${short(end)}`);
const mineIn = ({ occurrences }) => occurrences.map(({ myStatus }) => myStatus);
const fileOf = async (person, { path }) => spell(read((await person.get(`${path}/calendar.ics`)).text));

test.for([
  [
    { timing: { ...SUNDAYS, startTime: '18:00', endTime: '19:00' } },
    ['03-21 17:00/03-21 18:00', '03-28 16:00/03-28 17:00'],
  ],
  [
    { timing: { ...SUNDAYS, daysOfWeek: [3], endDate: '2027-03-24' } },
    ['03-17 19:00/03-17 20:00', '03-24 19:00/03-24 20:00'],
  ],
  [{ timeZone: 'Asia/Tokyo' }, ['03-21 11:00/03-21 12:00', '03-28 11:00/03-28 12:00']],
  [
    { timing: { startDate: '2027-03-19', endDate: '2027-03-21', startTime: '18:00', endTime: '12:00' } },
    ['03-19 17:00/03-21 11:00'],
  ],
])('new times apply from now on, wherever the series shows: %j', async ([edit, ahead], { app, ana, ben, chloe }) => {
  const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  await goTo(app, '2027-03-16T09:00:00Z', ana, ben, chloe);
  await ana.must.put(plan.path, edit);

  const asked = ahead.map(() => 'invited');
  for (const shown of [await ben.must.get(plan.path), (await ben.must.get(MARCH))[0]])
    expect([timesIn(shown), mineIn(shown)]).toEqual([
      [...PAST, ...ahead],
      ['accepted', 'accepted', ...asked],
    ]);
  expect(mineIn(await chloe.must.get(plan.path))).toEqual(['waiting', 'waiting', ...asked]);
  expect(await statusAt(ben, '2027-03-14T19:30:00Z')).toBe('busy');
  expect(await statusAt(chloe, '2027-03-14T19:30:00Z')).not.toBe('busy');
  expect(await fileOf(ben, plan)).toEqual([...PAST, ...ahead]);
  const feed = new URL((await ben.must.get('/api/plan-feed')).url).pathname;
  expect(spell(read((await app.visitor().get(feed)).text))).toEqual(PAST);
});

test('a date in progress keeps its time and answers through two changes, as does the mailed entry', async ({
  start,
}) => {
  const smtp = await untilTestEnds(startMailServer());
  const app = await start(smtp.settings);
  const [ana, ben] = [await app.signUp('Ana'), await app.signUp('Ben')];
  const post = () => app.jobs.drain().then(() => smtp.inbox.splice(0));
  await ben.must.post('/api/auth/confirm-email', { token: (await post()).find(({ to }) => to === ben.email).token });
  const plan = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, plan, 'accepted');
  await goTo(app, '2027-03-14T19:30:00Z', ana, ben);
  await ana.must.put(plan.path, { timing: { ...SUNDAYS, startTime: '22:00', endTime: '23:00' } });
  expect(mineIn(await ben.must.get(plan.path))).toEqual(['accepted', 'accepted', 'invited', 'invited']);
  await rsvp(ben, plan, 'maybe');
  await goTo(app, '2027-03-22T09:00:00Z', ana, ben);
  await ana.must.put(plan.path, { timing: { ...SUNDAYS, daysOfWeek: [5] } });

  const times = [...PAST, '03-21 21:00/03-21 22:00', '03-26 19:00/03-26 20:00'];
  const shown = await ben.must.get(plan.path);
  expect([timesIn(shown), mineIn(shown)]).toEqual([times, ['accepted', 'accepted', 'maybe', 'invited']]);
  const entry = `${(await post()).findLast(({ attachments }) => attachments?.length).attachments[0].content}`;
  expect(spell(read(entry))).toEqual(times);
  expect(new Set(entry.match(/^UID:.*/gm)).size).toBe(1);
});

test('who came stays as it was through later answers, places, newcomers and leavers', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  const link = await openToGuests(ana, plan);
  await goTo(app, '2027-03-08T09:00:00Z', ana, ben, chloe);
  const whoCame = async () => standingsIn(await ana.must.get(`${plan.path}?date=2027-03-07`)).sort();
  await rsvp(ben, plan, 'declined', { replacesDates: true });
  await ana.must.put(plan.path, { capacity: null });
  await answerAsGuest(app, link, 'Sam');
  expect(await whoCame()).toEqual(['Ana accepted', 'Ben accepted', 'Chloé waiting', 'Sam invited']);
  await ben.must.delete(`${plan.path}/people/${(await ben.must.get(plan.path)).people.find(({ isMe }) => isMe).id}`);
  expect(await whoCame()).toEqual(['Ana accepted', 'Chloé waiting', 'Sam invited']);
  expect(await statusAt(chloe, '2027-03-07T19:30:00Z')).not.toBe('busy');
});

test('today’s date keeps its time if the new one is over, and follows the next that is not', async ({ app, ana }) => {
  const plan = await host(ana, [], SUNDAYS);
  await goTo(app, '2027-03-14T13:00:00Z', ana);
  const startingAt = async (startTime) =>
    timesIn(await ana.must.put(plan.path, { timing: { ...SUNDAYS, startTime, endTime: null } }))[1];
  expect([await startingAt('08:00'), await startingAt('18:00')]).toEqual([PAST[1], '03-14 17:00/03-14 19:00']);
});

test('having come before does not confirm a maybe in my feed', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, plan, 'accepted');
  await goTo(app, '2027-03-08T09:00:00Z', ben);
  await rsvp(ben, plan, 'maybe');
  const feed = new URL((await ben.must.get('/api/plan-feed')).url).pathname;
  expect((await app.visitor().get(feed)).text).toContain('STATUS:TENTATIVE');
});

test('a series that is over and is made longer keeps its answers, and gains no date in between', async ({
  app,
  ana,
  ben,
}) => {
  const plan = await host(ana, [ben], { ...SUNDAYS, endDate: '2027-03-07' });
  await rsvp(ben, plan, 'accepted');
  await goTo(app, '2027-03-16T09:00:00Z', ana, ben);
  await ana.must.put(plan.path, { timing: { ...SUNDAYS, endDate: '2027-03-21' } });
  const shown = await ben.must.get(plan.path);
  expect(timesIn(shown)).toEqual([PAST[0], '03-21 19:00/03-21 20:00']);
  expect(mineIn(shown)).toEqual(['accepted', 'accepted']);
});

test('the dates from before a series was entered take the first answer, and keep it', async ({ ana, ben }) => {
  const plan = await host(ana, [ben], { ...SUNDAYS, startDate: '2027-02-28', endDate: '2027-03-07' });
  await rsvp(ben, plan, 'accepted');
  expect(mineIn((await rsvp(ben, plan, 'declined')).body)).toEqual(['accepted', 'declined']);
});

test('the past is in exports and backups, and outlasts the host’s account', async ({ app, ana, ben, chloe }) => {
  const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  await goTo(app, '2027-03-16T09:00:00Z', ana, ben, chloe);
  await ana.must.put(plan.path, { timing: { ...SUNDAYS, startTime: '18:00', endTime: '19:00' } });
  await rsvp(ben, plan, 'accepted');

  const [{ past }] = (await ana.must.get('/api/account/export')).hostedPlans;
  expect(Object.keys(past.dates)).toEqual(['2027-03-07', '2027-03-14']);
  const [{ earlier }] = (await chloe.must.get('/api/account/export')).planAnswers;
  expect(earlier).toMatchObject([{ status: 'accepted', through: '2027-03-14' }]);

  const [file, copy] = [join(app.ctx.config.dataDir, 'copy'), await openEmptyContext()];
  await writeBackup(app.ctx, file);
  await restoreBackup(copy, file, await verifyBackup(file));
  const { events, participants } = await readTables(app.ctx);
  expect(await readTables(copy)).toMatchObject({ events, participants });

  await ana.must.delete('/api/account', { confirmation: 'DELETE' });
  const left = await chloe.must.get(plan.path);
  expect([left.hostName, timesIn(left).slice(0, 2), mineIn(left)]).toEqual([
    'Ben',
    PAST,
    ['waiting', 'waiting', 'invited', 'invited'],
  ]);
});
