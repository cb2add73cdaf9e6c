import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import {
  answerAsGuest,
  DINNER,
  eveningOf,
  host,
  openToGuests,
  poll,
  rsvp,
  SUNDAYS,
  standingsIn,
  statusAt,
} from '#test/harness/plans.ts';

const MOVED = '2027-03-14';
const SATURDAY = { startDate: '2027-03-13', endDate: '2027-03-13', startTime: '20:00', endTime: '21:00' };
const mineIn = ({ occurrences }) => occurrences.map(({ myStatus }) => myStatus);
const datesOf = async (person, { path }) => mineIn(await person.must.get(path));
const everyDate = (status) => Array(4).fill(status);

test('an answer for every date replaces those for single dates only when asked to', async ({ ana, ben, chloe }) => {
  const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  await ana.must.put(`${plan.path}/dates/${MOVED}`, { moveTo: SATURDAY });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted', { date: MOVED });
  expect(mineIn((await rsvp(ben, plan, 'declined')).body)).toEqual(['declined', 'accepted', 'declined', 'declined']);
  expect(mineIn((await rsvp(ben, plan, 'declined', { replacesDates: true })).body)).toEqual(everyDate('declined'));
  expect(await datesOf(chloe, plan)).toEqual(everyDate('accepted'));
  expect(await statusAt(ben, '2027-03-13T19:30:00Z')).not.toBe('busy');
});

test('a guest drops out of every date, even past the deadline and with only one date answered', async ({
  app,
  ana,
}) => {
  const link = await openToGuests(ana, await host(ana, [], { ...SUNDAYS, deadline: '2027-03-01T08:00:00Z' }));
  const sam = await answerAsGuest(app, link, 'Sam', { date: MOVED });
  app.clock.advance(2 * HOUR);
  const answer = { name: 'Sam', status: 'declined', replacesDates: true };
  expect(mineIn(await sam.must.put(`${link}/answer`, answer))).toEqual(everyDate('declined'));
});

test('going to every date takes no seat back, and answers the question about a moved date', async ({
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  await rsvp(ben, plan, 'declined', { date: '2027-03-21' });
  await ana.must.put(`${plan.path}/dates/${MOVED}`, { moveTo: SATURDAY });
  const { body } = await rsvp(ben, plan, 'accepted', { replacesDates: true });
  expect(mineIn(body)).toEqual(['accepted', 'accepted', 'waiting', 'accepted']);
  expect((await ben.must.get('/api/notifications')).notifications.map(({ kind }) => kind)).not.toContain('date_moved');
});

test.for([
  [SUNDAYS, { ...SATURDAY, startDate: MOVED, endDate: MOVED }],
  [
    { ...SUNDAYS, startTime: '22:00', endTime: '00:30' },
    { startDate: MOVED, endDate: '2027-03-15', startTime: '22:00', endTime: '00:30' },
  ],
])('a date that is saved with the time that it has is not moved: %#', async ([series, moveTo], { ana, ben }) => {
  const plan = await host(ana, [ben], series);
  await rsvp(ben, plan, 'accepted');
  const { occurrences } = await ana.must.put(`${plan.path}/dates/${MOVED}`, { moveTo });
  expect(occurrences[1]).toMatchObject({ isMoved: false, going: 2 });
});

test('the page of a series gets the people of its next date', async ({ ana, ben, chloe }) => {
  const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  await rsvp(ben, plan, 'declined', { date: '2027-03-07' });
  const page = await ana.must.get(`${plan.path}?people=first`);
  expect(standingsIn(page)).toEqual(['Ana accepted', 'Ben accepted', 'Chloé waiting']);
  expect(page.nextDate).toMatchObject({ date: '2027-03-07', turnout: { waiting: { count: 0 } } });
  expect(standingsIn(page.nextDate)).toEqual(['Ana accepted', 'Chloé accepted', 'Ben declined']);
});

test('with fewer plus-ones allowed, those who have one keep it, and can give any answer', async ({
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben, chloe], { maxPlusOnes: 1 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted', { plusOnes: 1 });
  await ana.must.put(plan.path, { maxPlusOnes: 0 });
  for (const status of ['accepted', 'maybe', 'declined'])
    expect((await rsvp(ben, plan, status, { plusOnes: 1 })).body.myStatus).toBe(status);
  expect((await rsvp(ben, plan, 'accepted', { plusOnes: 1 })).status).toBe(400);
  // An answer for a new time is a new answer, under the new limit.
  await ana.must.put(plan.path, { timing: { ...DINNER, startTime: '12:00' } });
  expect((await rsvp(chloe, plan, 'accepted')).body.going.total).toBe(2);
});

test('a host misses one date, comes back to it in turn, and brings someone', async ({ ana, ben, chloe }) => {
  const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2, maxPlusOnes: 1 });
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  await rsvp(ana, plan, 'declined', { date: MOVED });
  expect(await datesOf(chloe, plan)).toEqual(['waiting', 'accepted', 'waiting', 'waiting']);
  expect(await statusAt(ana, `${MOVED}T19:30:00Z`)).not.toBe('busy');
  expect((await rsvp(ana, plan, 'accepted', { date: MOVED })).body.myStatus).toBe('waiting');
  expect((await rsvp(ana, plan, 'accepted', { plusOnes: 1 })).body.code).toBe('no_room');
  await ana.must.put(plan.path, { capacity: 4 });
  const { occurrences } = (await rsvp(ana, plan, 'accepted', { plusOnes: 1 })).body;
  expect(occurrences.map(({ going }) => going)).toEqual([4, 3, 4, 4]);
});

test('a deadline comes before the end of a plan or a poll, and a stored one never blocks an edit', async ({
  app,
  ana,
}) => {
  const deadline = '2027-03-08T08:00:00Z';
  const [plan, asked] = [await host(ana, [], { deadline: '2027-03-02T12:00:00Z' }), await poll(ana, [])];
  const replies = [
    await ana.post('/api/events', { ...DINNER, deadline }),
    await ana.post('/api/polls', { title: 'Dinner', options: [4, 5].map(eveningOf), deadline }),
    await ana.put(plan.path, { deadline }),
    await ana.put(asked.path, { deadline }),
  ];
  for (const { status, body } of replies) expect([status, Object.keys(body.fields ?? {})]).toEqual([400, ['deadline']]);
  const on = (date) => ({ ...DINNER, startDate: date, endDate: date });
  expect((await ana.must.put(plan.path, { timing: on('2027-03-09'), deadline })).deadline).toBe(deadline);
  expect((await ana.must.put(plan.path, { timing: on('2027-03-03') })).deadline).toBeNull();

  const old = { deadline: Date.parse(deadline), revision: 'from an earlier release' };
  await app.ctx.db.updateTable('events').set(old).where('id', '=', plan.id).execute();
  expect(await ana.must.put(plan.path, { title: 'Supper', deadline })).toMatchObject({ title: 'Supper', deadline });
});

test('a shorter series gives its host something to tell the group, and a longer one does not', async ({ ana, ben }) => {
  const { path } = await host(ana, [ben], SUNDAYS);
  const endOn = async (endDate) => {
    await ana.must.put(path, { timing: { ...SUNDAYS, endDate } });
    return (await ana.must.get(`${path}/telling`)).latest;
  };
  expect(await endOn('2027-04-30')).toBeNull();
  expect(await endOn('2027-03-21')).toMatchObject({ change: 'shortened', isAskedAgain: false, isDone: false });
});
