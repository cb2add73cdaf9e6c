import { expect } from 'vitest';
import { DAY } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { importBusy, signInAgain } from '#test/harness/people.ts';
import { eveningOf, gridPoll, host, hoursOn, openToGuests, poll, votesOn } from '#test/harness/plans.ts';

const follow = (person, { path }, followsCalendar = true) => person.must.put(`${path}/grid`, { followsCalendar });
const busy = (day, from, to, status = 'busy') => [...Object.values(hoursOn(day, from, to)), status];
const markBusy = (person, { start, end }) =>
  person.must.post('/api/availability/ranges', { from: start, to: end, status: 'busy' });

/** What the person's answer says, once the jobs have run. */
async function answerOf(app, person, { path }) {
  await app.jobs.drain();
  const { grid, options, people } = await person.must.get(path);
  const { votes } = people.find(({ isMe }) => isMe);
  if (!grid) return options.map(({ id }) => votes[id]);
  return grid.mySpans.filter(({ vote }) => vote !== 'no').map(({ start, end, vote }) => ({ start, end, vote }));
}

test('one call fills a grid, and the answer then follows marks, calendars and plans', async ({ app, ana, ben }) => {
  await importBusy(ben, [busy(4, 17, 21), busy(5, 18.25, 19), busy(6, 17, 18, 'tentative')]);
  const plan = await gridPoll(ana, [ben]);
  expect(await answerOf(app, ben, plan)).toEqual([]);
  expect(await follow(ben, plan)).toMatchObject({ followsCalendar: true, hasVoted: true });
  const filled = [hoursOn(5, 17, 18, 'yes'), hoursOn(5, 19, 21, 'yes'), hoursOn(6, 18, 21, 'yes')];
  expect(await answerOf(app, ben, plan)).toEqual(filled);

  await markBusy(ben, hoursOn(5, 17, 18));
  await importBusy(ben, [busy(5, 19, 20)], { name: 'work.ics' });
  await host(ben, [], { timeZone: 'Europe/Paris', startDate: '2027-03-06', endDate: '2027-03-06' });
  expect(await answerOf(app, ben, plan)).toEqual([hoursOn(5, 20, 21, 'yes'), hoursOn(6, 20, 21, 'yes')]);
});

test('what is painted by hand wins, until it is given back', async ({ app, ana, ben }) => {
  await importBusy(ben, [busy(4, 17, 21), busy(6, 17, 21)]);
  const plan = await gridPoll(ana, [ben]);
  const change = (...changes) => ben.must.put(`${plan.path}/grid`, { changes });
  await change(hoursOn(4, 17, 18, 'yes'));
  await follow(ben, plan);
  await change(hoursOn(5, 17, 19, 'no'), hoursOn(5, 19, 20, 'if_need_be'));
  await markBusy(ben, hoursOn(5, 19, 21));
  const byHand = [hoursOn(4, 17, 18, 'yes'), hoursOn(5, 19, 20, 'if_need_be')];
  expect(await answerOf(app, ben, plan)).toEqual(byHand);
  expect((await change(hoursOn(5, 17, 18, null))).grid.mySpans[1]).toEqual({
    ...hoursOn(5, 17, 18, 'yes'),
    isByCalendar: true,
  });
  await follow(ben, plan, false);
  expect(await answerOf(app, ben, plan)).toEqual(byHand);
});

test('a poll of dates is answered too, new options included, and turning it off takes the answer back', async ({
  app,
  ana,
  ben,
}) => {
  await importBusy(ben, [busy(5, 19, 19.5)]);
  const plan = await poll(ana, [ben]);
  await follow(ben, plan);
  expect(await answerOf(app, ben, plan)).toEqual(['yes', 'no', 'yes']);
  await ben.must.put(`${plan.path}/votes`, votesOn(plan, 'if_need_be'));
  await markBusy(ben, hoursOn(4, 0, 72));
  await ana.must.post(`${plan.path}/options`, eveningOf(8));
  expect(await answerOf(app, ben, plan)).toEqual(['if_need_be', 'no', 'no', 'yes']);
  await ben.must.put(`${plan.path}/votes`, votesOn(plan, null));
  expect(await answerOf(app, ben, plan)).toEqual(['no', 'no', 'no', 'yes']);
  expect(await follow(ben, plan, false)).toMatchObject({ followsCalendar: false, hasVoted: false });
});

test('unknown is never a yes: with no calendar, past its end, or once it is stale', async ({ app, ana, ben }) => {
  const may = ['2027-05-20', '2027-06-10'].map((day) => ({ start: `${day}T18:00:00Z`, end: `${day}T19:00:00Z` }));
  const plan = await poll(ana, [ben], { options: may });
  await follow(ben, plan);
  expect(await answerOf(app, ben, plan)).toEqual(['no', 'no']);
  await importBusy(ben, []);
  expect(await answerOf(app, ben, plan)).toEqual(['yes', 'no']);
  await app.clock.advance(60 * DAY);
  expect(await answerOf(app, await signInAgain(ben), plan)).toEqual(['no', 'no']);
});

test('a whole day is that date on my own clock, and my nights do not count', async ({ app, ana, ben }) => {
  await ben.must.put('/api/user/settings', { timeZone: 'America/Vancouver' });
  // In Vancouver this is Friday evening. In Paris, where the poll is, it is Saturday already.
  await importBusy(ben, [busy(6, 2, 4)]);
  const days = await gridPoll(ana, [ben], { dates: ['2027-03-05', '2027-03-06'], stepMinutes: 1440, minutes: 1440 });
  await follow(ben, days);
  expect(await answerOf(app, ben, days)).toEqual([hoursOn(5, 23, 47, 'yes')]);
});

test('to everyone else, it looks the same as a painted answer', async ({ app, ana, ben, chloe }) => {
  await importBusy(ben, [busy(4, 17, 19), busy(5, 0, 48, 'tentative')]);
  const plan = await gridPoll(ana, [ben, chloe]);
  const link = await openToGuests(ana, plan);
  const reads = [plan.path, `${plan.path}?grid=all`, `${plan.path}/best-times?names=all`, '/api/events'];
  const seen = () =>
    Promise.all([
      ...[ana, chloe].flatMap((person) => reads.map((path) => person.must.get(path))),
      ...[link, `${link}/best-times`].map((path) => app.visitor().must.get(path)),
    ]);
  await follow(ben, plan);
  const following = await seen();
  await ben.must.put(`${plan.path}/grid`, { followsCalendar: false, spans: [hoursOn(4, 19, 21, 'yes')] });
  expect(await seen()).toEqual(following);
});

test('it goes on past the deadline, and ends when the date is set', async ({ app, ana, ben }) => {
  await importBusy(ben, []);
  const plan = await poll(ana, [ben], { deadline: '2027-03-01T12:00:00Z' });
  await follow(ben, plan);
  await app.clock.advance(DAY / 2);
  await markBusy(ben, eveningOf(4));
  expect(await answerOf(app, ben, plan)).toEqual(['no', 'yes', 'yes']);
  await ana.must.post(`${plan.path}/pick`, { optionId: plan.options[1].id });
  await markBusy(ben, eveningOf(6));
  expect(await answerOf(app, ben, plan)).toEqual(['no', 'yes', 'yes']);
  expect(await ben.must.get(plan.path)).toMatchObject({ myStatus: 'accepted', followsCalendar: false });
});

test('no change reaches someone whom I have blocked, until I unblock them', async ({ app, ana, ben, chloe }) => {
  await importBusy(ben, []);
  const plan = await poll(ana, [ben, chloe]);
  await follow(ben, plan);
  await ben.must.put(`/api/blocks/${chloe.id}`);
  await markBusy(ben, eveningOf(4));
  expect(await answerOf(app, ben, plan)).toEqual(['yes', 'yes', 'yes']);
  await ben.must.delete(`/api/blocks/${chloe.id}`);
  expect(await answerOf(app, ben, plan)).toEqual(['no', 'yes', 'yes']);
});

test('dates that are years apart are answered as far as the calendar reaches', async ({ app, ana, ben }) => {
  await importBusy(ben, []);
  const plan = await gridPoll(ana, [ben], { dates: ['2027-03-04', '2027-10-04', '2028-09-04'] });
  await follow(ben, plan);
  expect(await answerOf(app, ben, plan)).toEqual([hoursOn(4, 17, 21, 'yes')]);
});

test('with hidden answers, what my calendar says reaches only the hosts', async ({ app, ana, ben, chloe }) => {
  await importBusy(ben, []);
  const plan = await poll(ana, [ben, chloe], { hidesAnswers: true });
  const before = await chloe.must.get(`${plan.path}?grid=all`);
  await follow(ben, plan);
  await markBusy(ben, eveningOf(4));
  await app.jobs.drain();
  expect(await chloe.must.get(`${plan.path}?grid=all`)).toEqual(before);
  expect((await ana.must.get(plan.path)).options.map(({ votes }) => votes)).toEqual([['no'], ['yes'], ['yes']]);
});
