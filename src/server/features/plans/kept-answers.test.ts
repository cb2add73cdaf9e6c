import { expect } from 'vitest';
import { HOUR, MINUTE } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { importBusy } from '#test/harness/people.ts';
import {
  answerAsGuest,
  DINNER,
  host,
  openToGuests,
  rsvp,
  SUNDAYS,
  standingsIn,
  statusAt,
  takeNews,
} from '#test/harness/plans.ts';

const move = (hosting, { path }, changes, keepAnswers = true) =>
  hosting.must.put(path, { timing: { ...DINNER, ...changes }, keepAnswers });
const HALF_AN_HOUR_LATER = { startTime: '19:30', endTime: '21:30' };
const NEXT_DAY = { startDate: '2027-03-03', endDate: '2027-03-03' };
const hasClash = async (person, { path }) => (await person.must.get(path)).occurrences[0].hasClash;

test('a move keeps answers and seats when asked to, tells everyone, and lets them answer again past the deadline', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben, chloe], { capacity: 2, deadline: '2027-03-01T08:00:00Z' });
  await answerAsGuest(app, await openToGuests(ana, plan), 'Sam');
  await rsvp(chloe, plan, 'accepted');
  await rsvp(ben, plan, 'declined');
  await takeNews(chloe);
  app.clock.advance(2 * HOUR);
  const kept = ['Ana accepted', 'Sam accepted', 'Chloé waiting', 'Ben declined'];
  expect(standingsIn(await move(ana, plan, HALF_AN_HOUR_LATER))).toEqual(kept);
  expect(await takeNews(chloe)).toHaveLength(1);
  expect((await rsvp(ben, plan, 'maybe')).body.myStatus).toBe('maybe');
  expect((await move(ana, plan, NEXT_DAY, false)).turnout.invited.count).toBe(3);
});

test('busy time follows a kept answer, over a "free" mark from before the move', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben]);
  await rsvp(ben, plan, 'accepted');
  app.clock.advance(MINUTE);
  for (const person of [ana, ben])
    await person.must.put('/api/availability/slots', { date: '2027-03-03', slot: 'evening', status: 'available' });
  app.clock.advance(MINUTE);
  await move(ana, plan, NEXT_DAY);
  for (const person of [ana, ben]) expect(await statusAt(person, '2027-03-03T18:30:00Z')).toBe('busy');
  expect(await statusAt(ben, '2027-03-02T18:30:00Z')).not.toBe('busy');
});

test('an old appointment at the new time is a clash until it is answered for, and a copy of the old time is none', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben, chloe]);
  await importBusy(ben, [['2027-03-02T20:00:00Z', '2027-03-02T22:00:00Z']]);
  app.clock.advance(MINUTE);
  for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
  app.clock.advance(MINUTE);
  await importBusy(chloe, [['2027-03-02T18:00:00Z', '2027-03-02T20:00:00Z']]);
  await move(ana, plan, HALF_AN_HOUR_LATER);
  await move(ana, plan, { startTime: '19:45', endTime: '21:45' });
  await app.jobs.drain();
  expect([await hasClash(ben, plan), await hasClash(chloe, plan)]).toEqual([true, false]);
  const { notifications } = await ben.must.get('/api/notifications');
  expect(notifications.map(({ kind }) => kind)).toContain('plan_clash');
  await rsvp(ben, plan, 'accepted');
  expect(await hasClash(ben, plan)).toBe(false);
});

test('the reminder comes before the new time', async ({ app, ana, ben }) => {
  const today = { startDate: '2027-03-01', endDate: '2027-03-01' };
  const plan = await host(ana, [ben], today);
  await rsvp(ben, plan, 'accepted');
  await move(ana, plan, { ...today, ...HALF_AN_HOUR_LATER });
  const isRemindedAt = async (time) => {
    app.clock.advance(Date.parse(`2027-03-01T${time}:00Z`) - app.clock.now());
    await app.jobs.drain();
    return (await ben.must.get('/api/notifications')).notifications.some(({ kind }) => kind === 'event_reminder');
  };
  expect([await isRemindedAt('16:10'), await isRemindedAt('16:40')]).toEqual([false, true]);
});

test('one date of a series, and the series itself, can move with their answers', async ({ ana, ben }) => {
  const series = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, series, 'accepted');
  await rsvp(ben, series, 'declined', { date: '2027-03-21' });
  const moveTo = { startDate: '2027-03-13', endDate: '2027-03-13', startTime: '20:00', endTime: '21:00' };
  await ana.must.put(`${series.path}/dates/2027-03-14`, { moveTo, keepAnswers: true });
  await ana.must.put(series.path, { timing: { ...SUNDAYS, endTime: '22:00' }, keepAnswers: true });
  expect((await ben.must.get(series.path)).occurrences.map(({ myStatus }) => myStatus)).toEqual([
    'accepted',
    'accepted',
    'declined',
    'accepted',
  ]);
  expect(await statusAt(ben, '2027-03-13T19:30:00Z')).toBe('busy');
});
