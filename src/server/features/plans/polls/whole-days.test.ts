import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { importBusy } from '#test/harness/people.ts';
import { answerAsGuest, eveningOf, openToGuests, poll, takeNews, votesOn } from '#test/harness/plans.ts';

const days = (firstDate, lastDate = firstDate) => ({ firstDate, lastDate });
const daysIn = ({ options }) => options.map(({ firstDate, lastDate }) => days(firstDate, lastDate));

test('whole days have the same dates for a member and a guest, who may both add some', async ({ app, ana, ben }) => {
  await ben.must.put('/api/user/settings', { timeZone: 'America/Montreal' });
  const plan = await poll(ana, [ben], { options: [days('2027-03-06'), eveningOf(4)] });
  const link = await openToGuests(ana, plan);
  const guest = await answerAsGuest(app, link, 'Zoé', { status: undefined, ...votesOn(plan, 'yes') });
  await guest.must.post(`${link}/options`, days('2027-03-12', '2027-03-14'));
  for (const _ of [1, 2]) await ben.must.post(`${plan.path}/options`, { firstDate: '2027-03-20' });
  const expected = [days(null), days('2027-03-06'), days('2027-03-12', '2027-03-14'), days('2027-03-20')];
  expect([daysIn(await ben.must.get(plan.path)), daysIn(await guest.must.get(link))]).toEqual([expected, expected]);
});

test.for([
  ['Europe/Paris', '2027-04-09T22:00:00Z', '2027-04-10T22:00:00Z', days('2027-04-10')],
  ['Europe/Paris', '2027-03-27T23:00:00Z', '2027-03-28T22:00:00Z', days('2027-03-28')],
  ['Europe/Paris', '2027-10-30T22:00:00Z', '2027-10-31T23:00:00Z', days('2027-10-31')],
  ['Asia/Kolkata', '2027-04-08T18:30:00Z', '2027-04-11T18:30:00Z', days('2027-04-09', '2027-04-11')],
  // Beirut's clocks skip from midnight to one on 28 March, and Havana's pass midnight twice on 7 November.
  ['Asia/Beirut', '2027-03-27T22:00:00Z', '2027-03-28T21:00:00Z', days('2027-03-28')],
  ['Asia/Beirut', '2027-03-26T22:00:00Z', '2027-03-27T22:00:00Z', days('2027-03-27')],
  ['America/Havana', '2027-11-07T04:00:00Z', '2027-11-08T05:00:00Z', days('2027-11-07')],
  ['Europe/Paris', '2027-04-10T00:00:00Z', '2027-04-11T00:00:00Z', days(null)],
])('in %s, from %s to %s is read as %o', async ([timeZone, start, end, expected], { app, ana }) => {
  const plan = await poll(ana, [], { timeZone, options: [{ start, end }] });
  expect(plan.options).toMatchObject([{ start, end, ...expected }]);
  // Release 0.1.0 stored no dates.
  await app.ctx.db.updateTable('pollOptions').set(days(null)).execute();
  await app.ctx.db.updateTable('events').set({ revision: 'released' }).execute();
  expect((await ana.must.get(plan.path)).options).toMatchObject([{ start, end, ...expected }]);
});

test('whole days keep their dates when their midnights move under new zone rules', async ({ app, ana }) => {
  const { path, options } = await poll(ana, [], { options: [days('2027-03-06')] });
  const [startsAt, endsAt] = [options[0].start, options[0].end].map((text) => Date.parse(text) - HOUR);
  await app.ctx.db.updateTable('pollOptions').set({ startsAt, endsAt }).execute();
  await app.ctx.db.updateTable('events').set({ revision: 'older rules' }).execute();
  expect((await ana.must.get(path)).options).toEqual(options);
});

test('they become a plan of whole days, which is told and exported by its dates', async ({ ana, ben }) => {
  await ben.must.put('/api/user/settings', { timeZone: 'America/Montreal' });
  const plan = await poll(ana, [ben], { options: [days('2027-03-12', '2027-03-14')] });
  await ben.must.put(`${plan.path}/votes`, votesOn(plan, 'yes'));
  await takeNews(ben);
  expect(await ana.must.post(`${plan.path}/pick`, { optionId: plan.options[0].id })).toMatchObject({
    startDate: '2027-03-12',
    endDate: '2027-03-14',
    startTime: null,
    occurrences: [{ isAllDay: true }],
  });
  expect(await takeNews(ben)).toEqual([expect.stringMatching(/Friday[^:]*12[^:]*$/)]);
  expect((await ben.get(`${plan.path}/calendar.ics`)).text).toMatch(
    /DTSTART;VALUE=DATE:20270312\s+DTEND;VALUE=DATE:20270315/,
  );
});

test('my hint is about that date where I live', async ({ ana, ben }) => {
  await ben.must.put('/api/user/settings', { timeZone: 'America/Los_Angeles' });
  // This is Friday evening for Ben, and already Saturday in Paris.
  await importBusy(ben, [['2027-03-06T02:00:00Z', '2027-03-06T04:00:00Z']]);
  const { path } = await poll(ana, [ben], { options: [days('2027-03-05'), days('2027-03-06')] });
  expect((await ben.must.get(path)).options.map(({ myHint }) => myHint)).toEqual(['busy', 'available']);
});

test('today can be offered, and can win at a deadline later in the day', async ({ app, ana }) => {
  const plan = await poll(ana, [], { options: [days('2027-03-01')], deadline: '2027-03-01T12:00:00Z', quorum: 1 });
  await ana.must.put(`${plan.path}/votes`, votesOn(plan, 'yes'));
  app.clock.advance(6 * HOUR);
  await app.jobs.drain();
  expect(await ana.must.get(plan.path)).toMatchObject({ state: 'confirmed', startDate: '2027-03-01' });
});

test.for([
  [days('2027-02-28'), 'already passed'],
  [days('2027-03-06', '2027-03-05'), 'must come after'],
  [days('2027-03-06', '2027-06-06'), '62 days'],
  [days('9999-12-31'), '10 years'],
  [days('2027-02-30'), 'date'],
  [{ lastDate: '2027-03-06' }, 'required'],
  [{ start: eveningOf(3).start }, 'required'],
])('the option %o is refused', async ([option, cause], { ana }) => {
  const { path } = await poll(ana, []);
  const { status, body } = await ana.post(`${path}/options`, option);
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
  expect((await ana.must.get(path)).options).toHaveLength(3);
});
