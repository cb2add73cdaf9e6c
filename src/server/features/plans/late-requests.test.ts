// Requests that arrive when the plan is no longer as their sender saw it: from a stale page, as a retry, or in a race.
import { expect } from 'vitest';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { test } from '#test/harness/api-test.ts';
import { overlap } from '#test/harness/overlap.ts';
import { befriend, PASSWORD } from '#test/harness/people.ts';
import { answerAsGuest, DINNER, host, openToGuests, rsvp, SUNDAYS, standingsIn } from '#test/harness/plans.ts';
import { accessHosted } from './access.ts';
import { deletePlan } from './actions.ts';
import { remind } from './polls/reminding/actions.ts';

const timeOf = ({ start, end }) => ({ start, end });
const hostingOf = async ({ ctx }, person, { id }) =>
  accessHosted(ctx, await accessAnyAccount(ctx, 'id', person.id), id);

async function nameCoHost(hosting, { path, people }, { id }, isCoHost = true) {
  await hosting.must.put(`${path}/people/${people.find(({ person }) => person?.id === id).id}`, { isCoHost });
}

test('an answer from a page that still shows the old time is refused', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben]);
  const link = await openToGuests(ana, plan);
  const seenTime = timeOf(plan.occurrences[0]);
  const moved = await ana.must.put(plan.path, { timing: { ...DINNER, startTime: '12:00', endTime: '14:00' } });
  const asGuest = await app.visitor().put(`${link}/answer`, { name: 'Sam', status: 'accepted', seenTime });
  const asMember = await rsvp(ben, plan, 'accepted', { seenTime });
  expect([asGuest.body.code, asMember.body.code]).toEqual(['time_changed', 'time_changed']);
  expect(standingsIn(await ana.must.get(plan.path))).toEqual(['Ana accepted', 'Ben invited']);
  expect((await rsvp(ben, plan, 'accepted', { seenTime: timeOf(moved.occurrences[0]) })).body.myStatus).toBe(
    'accepted',
  );
});

test('an answer for one date of a series is refused only if that date has moved', async ({ ana, ben }) => {
  const series = await host(ana, [ben], SUNDAYS);
  await ana.must.put(`${series.path}/dates/2027-03-07`, { moveTo: { startDate: '2027-03-06', endDate: '2027-03-06' } });
  const answer = (one) => rsvp(ben, series, 'accepted', { date: one.date, seenTime: timeOf(one) });
  const [first, second] = series.occurrences;
  expect([(await answer(first)).status, (await answer(second)).status]).toEqual([409, 200]);
});

test('a create that is sent again finds its plan, although an invitee has since ended the friendship', async ({
  ana,
  ben,
}) => {
  await befriend(ana, ben);
  const body = { ...DINNER, inviteeIds: [ben.id], clientId: 'the-same-dinner' };
  const { id } = await ana.must.post('/api/events', body);
  await ben.must.delete(`/api/friends/${ana.id}`);
  expect((await ana.post('/api/events', body)).body.id).toBe(id);
});

test('taking over a guest’s answer again keeps the answer, and says that the link is used up', async ({
  app,
  ana,
  ben,
}) => {
  const link = await openToGuests(ana, await host(ana, []));
  const { secret } = await answerAsGuest(app, link, 'Benny');
  const adopt = () => ben.post(`${link}/personal-link/adopt`, { secret });
  const { id, myStatus } = (await adopt()).body;
  expect([myStatus, (await adopt()).body.code]).toEqual(['accepted', 'personal_link_dead']);
  expect((await ben.must.get(`/api/events/${id}`)).myStatus).toBe('accepted');
});

test('a guest signs in while the plan that they answered is being deleted', async ({ app, ana, ben }) => {
  const plan = await host(ana, []);
  const phone = await answerAsGuest(app, await openToGuests(ana, plan), 'Benny');
  const hosting = await hostingOf(app, ana, plan);
  const signIn = () => phone.post('/api/auth/login', { email: ben.email, password: PASSWORD });
  expect((await overlap(app, (ctx) => deletePlan(ctx, hosting), signIn)).status).toBe(200);
});

test('a host blocks a co-host while their plan is being deleted', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben]);
  await nameCoHost(ana, plan, ben);
  const hosting = await hostingOf(app, ana, plan);
  const block = () => ana.put(`/api/blocks/${ben.id}`);
  expect((await overlap(app, (ctx) => deletePlan(ctx, hosting), block)).status).toBe(204);
});

test('a reminder that was under way when its sender lost the role of co-host is refused', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben, chloe]);
  await nameCoHost(ana, plan, ben);
  const hosting = await hostingOf(app, ben, plan);
  await nameCoHost(ana, plan, ben, false);
  await expect(remind(app.ctx, hosting)).rejects.toMatchObject({ code: 'host_only' });
});
