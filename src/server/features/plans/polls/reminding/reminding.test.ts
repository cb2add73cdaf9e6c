import { expect } from 'vitest';
import { REMINDER_PAUSE } from '#core/plans/limits.ts';
import { DAY, MINUTE } from '#core/time/instant.ts';
import { befriend, signInAgain } from '#test/harness/people.ts';
import { eveningOf, host, openToGuests, poll, rsvp, takeNews, votesOn } from '#test/harness/plans.ts';
import { test } from '#test/harness/push-test.ts';

const REMINDER = 'You haven’t answered “Dinner” yet.';
const remind = (person, { path }) => person.post(`${path}/reminder`);
const isReminded = async (person) => (await takeNews(person)).includes(REMINDER);

function reachedIn({ reached }) {
  const groups = Object.entries(reached).filter(([, { count }]) => count > 0);
  return Object.fromEntries(groups.map(([name, { faces }]) => [name, faces.map((face) => face.firstName).join()]));
}

test('only the silent are reminded, once however many devices ask, and again after the pause', async ({
  app,
  service,
  ana,
  ben,
  chloe,
}) => {
  const plan = await poll(ana, [ben, chloe]);
  await chloe.must.put(`${plan.path}/votes`, votesOn(plan, 'no'));
  await app.jobs.drain();
  const phone = await service.subscribe(ben);
  expect((await remind(ben, plan)).body.code).toBe('host_only');

  const [one, other] = await Promise.all([remind(ana, plan), remind(ana, plan)]);
  expect(other.body).toEqual(one.body);
  expect(reachedIn(one.body)).toEqual({ members: 'Ben' });
  expect(Date.parse(one.body.nextAt) - Date.parse(one.body.remindedAt)).toBe(REMINDER_PAUSE);
  await app.jobs.drain();
  expect(phone.take().map(({ body }) => body)).toEqual([REMINDER]);
  expect([await isReminded(ben), await isReminded(chloe), await isReminded(ana)]).toEqual([true, false, false]);

  app.clock.advance(REMINDER_PAUSE - MINUTE);
  await remind(ana, plan);
  expect(await isReminded(ben)).toBe(false);
  app.clock.advance(MINUTE);
  await remind(ana, plan);
  expect(await isReminded(ben)).toBe(true);
});

test('a guest is told by the way that they left, and nobody else is said to be', async ({ app, service, ana, ben }) => {
  const plan = await poll(ana, []);
  const link = await openToGuests(ana, plan);
  const [sam, zoe] = [app.visitor(), app.visitor()];
  for (const [guest, name] of [
    [sam, 'Sam'],
    [zoe, 'Zoé'],
  ])
    for (const vote of ['yes', null]) await guest.must.put(`${link}/answer`, { name, ...votesOn(plan, vote) });
  const phone = service.openBrowser((await sam.must.get(`${link}/hearing`)).pushKey);
  await sam.must.put(`${link}/hearing/push`, phone.subscription);

  expect(reachedIn((await remind(ana, plan)).body)).toEqual({ sending: 'Sam', untold: 'Zoé' });
  await app.jobs.drain();
  expect(phone.take().map(({ body }) => body)).toEqual([REMINDER]);
  await befriend(ana, ben);
  await ana.must.post(`${plan.path}/people`, { inviteeIds: [ben.id] });
  expect(reachedIn((await remind(ana, plan)).body)).toEqual({ told: 'Sam', untold: 'Zoé,Ben' });
});

test('a member who has blocked the host gets nothing, which the host can’t tell', async ({ ana, ben }) => {
  const plan = await poll(ana, [ben]);
  await ben.must.put(`/api/blocks/${ana.id}`);
  expect(reachedIn((await remind(ana, plan)).body)).toEqual({ members: 'Ben' });
  expect(await isReminded(ben)).toBe(false);
});

test('a grid and a plan with a date are reminded of too, and an answer takes the reminder back', async ({
  ana,
  ben,
}) => {
  const dated = await host(ana, [ben]);
  const grid = { dates: ['2027-03-04'], startTime: '19:00', endTime: '22:00', stepMinutes: 60, minutes: 60 };
  const { id } = await ana.must.post('/api/polls', { title: 'Dinner', grid, inviteeIds: [ben.id] });
  await remind(ana, { path: `/api/events/${id}` });
  expect(await isReminded(ben)).toBe(true);
  expect(reachedIn((await remind(ana, dated)).body)).toEqual({ members: 'Ben' });
  await rsvp(ben, dated, 'accepted');
  expect([await isReminded(ben), reachedIn(await ana.must.get(`${dated.path}/reminder`))]).toEqual([false, {}]);
});

test('a reminder is still pushed when the first option has gone by', async ({ app, service, ana, ben }) => {
  const plan = await poll(ana, [ben], { options: [2, 9].map(eveningOf) });
  app.clock.advance(2 * DAY);
  await app.jobs.drain();
  const phone = await service.subscribe(await signInAgain(ben));
  await remind(await signInAgain(ana), plan);
  await app.jobs.drain();
  expect(phone.take().map(({ body }) => body)).toEqual([REMINDER]);
});

test('nobody is asked for an answer that they can no longer give', async ({ app, ana, ben }) => {
  const plan = await poll(ana, [ben], { deadline: '2027-03-01T07:30:00Z' });
  app.clock.advance(60 * MINUTE);
  expect((await remind(ana, plan)).body.code).toBe('deadline_passed');
  await ana.must.post(`${plan.path}/cancel`);
  expect((await remind(ana, plan)).body.code).toBe('plan_cancelled');
  expect(await isReminded(ben)).toBe(false);
});
