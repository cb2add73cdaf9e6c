import { expect } from 'vitest';
import { MAX_CO_HOSTS } from '#core/plans/limits.ts';
import { MINUTE } from '#core/time/instant.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { changeStanding } from '#server/features/accounts/actions.ts';
import { test, untilTestEnds } from '#test/harness/api-test.ts';
import { phonePhoto, upload } from '#test/harness/images.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { befriend, importBusy } from '#test/harness/people.ts';
import {
  answerAsGuest,
  DINNER,
  host,
  openToGuests,
  poll,
  rsvp,
  SUNDAYS,
  standingsIn,
  statusAt,
  takeNews,
  votesOn,
} from '#test/harness/plans.ts';
import { accessHosted } from '../access.ts';
import { cancelPlan } from '../actions.ts';

const placeOf = ({ path, people }, { id }) => `${path}/people/${people.find(({ person }) => person?.id === id).id}`;
const setRole = (by, plan, person, isCoHost = true) => by.put(placeOf(plan, person), { isCoHost });
const coHostsIn = ({ people }) => people.flatMap(({ name, isCoHost }) => (isCoHost ? name : [])).sort();
const refusalOf = ({ status, body }) => `${status} ${body.code}`;
const leave = (person) => person.must.delete('/api/account', { confirmation: 'DELETE' });

async function coHosted(ana, ben, others = [], details = {}) {
  const plan = await host(ana, [ben, ...others], details);
  await setRole(ana, plan, ben);
  for (const person of [ben, ...others]) await takeNews(person);
  return plan;
}

test('a co-host is told once, is shown as one, and answers like any member', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben]);
  await takeNews(ben);
  await Promise.all([setRole(ana, plan, ben), setRole(ana, plan, ben)]);
  expect(await takeNews(ben)).toEqual(['Ana made you a co-host of “Dinner”.']);
  expect(await ben.must.get(plan.path)).toMatchObject({ isHost: true, isOwner: false, myStatus: 'invited' });
  expect(await statusAt(ben, '2027-03-02T18:30:00Z')).toBe('unknown');
  expect((await rsvp(ben, plan, 'declined')).body).toMatchObject({ isHost: true, myStatus: 'declined' });
  const seenByGuest = await app.visitor().must.get(await openToGuests(ben, plan));
  expect(seenByGuest).toMatchObject({ hostName: 'Ana', isHost: false, guestUrl: null });
  expect(coHostsIn(seenByGuest)).toEqual(['Ben']);
});

test('a co-host runs a series and a poll, and the news names them', async ({ app, ana, ben, chloe }) => {
  const plan = await coHosted(ana, ben, [], SUNDAYS);
  await befriend(ben, chloe);
  await ben.must.post(`${plan.path}/people`, { inviteeIds: [chloe.id] });
  expect(await takeNews(chloe)).toEqual([expect.stringMatching(/^Ben invites you to “Call”/)]);
  await ben.must.put(plan.path, { location: 'Online' });
  await ben.must.put(`${plan.path}/dates/2027-03-07`, { isSkipped: true });
  expect(await takeNews(ana)).toEqual([
    '“Call” won’t take place on Sunday 7 March at 20:00.',
    'Ben changed the details of “Call”.',
  ]);
  const guest = await answerAsGuest(app, await openToGuests(ben, plan), 'Sam');
  for (const person of [ana, ben]) expect(await takeNews(person)).toEqual(['There are new answers to “Call”.']);
  await ben.must.delete(`${plan.path}/people/${guest.id}`);
  await ben.must.post(`${plan.path}/cancel`);
  expect(await takeNews(ana)).toEqual(['Ben called off “Call”.']);

  const asked = await poll(ana, [chloe]);
  await setRole(ana, asked, chloe);
  await chloe.must.put(`${asked.path}/votes`, votesOn(asked, 'if_need_be'));
  const picked = await chloe.must.post(`${asked.path}/pick`, { optionId: asked.options[0].id });
  expect(standingsIn(picked)).toEqual(['Ana accepted', 'Chloé maybe']);
  expect(await takeNews(ana)).toEqual(['“Dinner” will take place on Thursday 4 March at 19:00.']);
});

test('a co-host can’t set a date to which the host said no', async ({ ana, ben }) => {
  const asked = await poll(ana, [ben]);
  await setRole(ana, asked, ben);
  await ana.must.put(`${asked.path}/votes`, votesOn(asked, 'no'));
  const pick = (person) => person.post(`${asked.path}/pick`, { optionId: asked.options[0].id });
  expect(refusalOf(await pick(ben))).toBe('409 host_said_no');
  expect((await pick(ana)).body.state).toBe('confirmed');
});

test('news that a co-host called a plan off outlives them, and does not say that the host left', async ({
  ana,
  ben,
  chloe,
}) => {
  const plan = await coHosted(ana, ben, [chloe]);
  await ben.must.post(`${plan.path}/cancel`);
  await leave(ben);
  for (const person of [ana, chloe]) expect(await takeNews(person)).toEqual(['“Dinner” is called off.']);
});

test('a co-host who was going keeps their seat when they move a plan or a date', async ({ ana, ben, chloe }) => {
  const moveTo = { startDate: '2027-03-09', endDate: '2027-03-09', startTime: '19:00' };
  for (const [details, path, move] of [
    [{}, '', { timing: moveTo }],
    [SUNDAYS, '/dates/2027-03-07', { moveTo }],
  ]) {
    const plan = await coHosted(ana, ben, [chloe], { ...details, capacity: 2 });
    for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted');
    await ben.must.put(plan.path + path, move);
    expect((await ben.must.get(`${plan.path}/telling`)).latest.isAskedAgain).toBe(true);
    await rsvp(chloe, plan, 'accepted', path && { date: '2027-03-07' });
    const moved = await ana.must.get(`${plan.path}${path && '?date=2027-03-07'}`);
    expect(standingsIn(moved)).toEqual(['Ana accepted', 'Ben accepted', 'Chloé waiting']);
  }
});

test('the host is not asked again when a co-host moves the plan', async ({ ana, ben, chloe }) => {
  const plan = await coHosted(ana, ben, [chloe]);
  await ben.must.put(plan.path, { timing: { ...DINNER, title: undefined, startTime: '12:00', endTime: '13:00' } });
  expect(await takeNews(ana)).toEqual([expect.stringMatching(/12:00\. Your answer is kept/)]);
  expect(await takeNews(chloe)).toEqual([expect.stringMatching(/12:00\. Can you still come\?$/)]);
});

test('deleting the plan and choosing who hosts stay with the host', async ({ app, ana, ben, chloe }) => {
  const dev = await app.signUp('Dev');
  const plan = await coHosted(ana, ben, [chloe, dev]);
  await setRole(ana, plan, chloe);
  const attempts = [
    await ben.delete(plan.path),
    await setRole(ben, plan, dev),
    await setRole(ben, plan, chloe, false),
    await setRole(dev, plan, dev),
    await ben.delete(placeOf(plan, chloe)),
    await ben.delete(placeOf(plan, ana)),
  ];
  expect(attempts.map(refusalOf)).toEqual(Array(attempts.length).fill('403 owner_only'));
  const guest = await answerAsGuest(app, await openToGuests(ana, plan), 'Sam');
  for (const place of [`${plan.path}/people/${guest.id}`, placeOf(plan, ana)])
    expect(refusalOf(await ana.put(place, { isCoHost: true }))).toBe('409 not_for_co_host');
  expect(coHostsIn(await ana.must.get(plan.path))).toEqual(['Ben', 'Chloé']);
});

test('a plan has only so many co-hosts', async ({ app, ana }) => {
  const [last, ...others] = await Promise.all(Array.from({ length: MAX_CO_HOSTS + 1 }, (_, n) => app.signUp(`P${n}`)));
  const plan = await host(ana, [last, ...others]);
  for (const person of others) expect((await setRole(ana, plan, person)).status).toBe(200);
  expect(refusalOf(await setRole(ana, plan, last))).toBe('409 too_many_co_hosts');
});

test('the role ends at once, with its link and its news, even for a call that is under way', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await coHosted(ana, ben, [chloe]);
  await openToGuests(ana, plan);
  await rsvp(chloe, plan, 'accepted');
  const admitted = await accessHosted(app.ctx, await accessAnyAccount(app.ctx, 'id', ben.id), plan.id);
  await setRole(ana, plan, ben, false);
  await expect(cancelPlan(app.ctx, admitted)).rejects.toMatchObject({ code: 'host_only' });
  expect(refusalOf(await ben.put(plan.path, { title: 'Mine' }))).toBe('403 host_only');
  expect(await ben.must.get(plan.path)).toMatchObject({ isHost: false, guestUrl: null, state: 'confirmed' });
  expect(await takeNews(ben)).toEqual(['You no longer co-host “Dinner”. Your answer stays as it was.']);
});

test('a co-host steps down, and may send that twice', async ({ ana, ben }) => {
  const plan = await coHosted(ana, ben);
  for (const _ of [1, 2]) expect((await setRole(ben, plan, ben, false)).body.isHost).toBe(false);
  expect(await takeNews(ana)).toEqual(['Ben no longer co-hosts “Dinner”.']);
});

test('a co-host’s photo stays when they delete their account', async ({ ana, ben }) => {
  const plan = await coHosted(ana, ben);
  const [anas, bens] = [await upload(ana, await phonePhoto()), await upload(ben, await phonePhoto())];
  expect((await ben.put(plan.path, { photoId: anas.body.id })).status).toBe(404);
  const { photoUrl } = await ben.must.put(plan.path, { photoId: bens.body.id });
  await leave(ben);
  expect((await ana.get(photoUrl)).status).toBe(200);
});

test('the host’s blocks hold for a co-host, and blocking one ends the role', async ({ ana, ben, chloe }) => {
  const plan = await coHosted(ana, ben);
  await befriend(ben, chloe);
  await ana.must.put(`/api/blocks/${chloe.id}`);
  expect((await ben.must.post(`${plan.path}/people`, { inviteeIds: [chloe.id] })).people).toHaveLength(2);
  await ana.must.put(`/api/blocks/${ben.id}`);
  expect(await ben.must.get(plan.path)).toMatchObject({ isHost: false });
  expect(await takeNews(ben)).toEqual([]);
});

test('someone who blocked a co-host still hears that the plan is off', async ({ ana, ben, chloe }) => {
  const plan = await coHosted(ana, ben, [chloe]);
  await rsvp(chloe, plan, 'accepted');
  await chloe.must.put(`/api/blocks/${ben.id}`);
  await ben.must.post(`${plan.path}/cancel`);
  expect(await takeNews(chloe)).toEqual(['“Dinner” is called off.']);
});

test('a co-host goes on running the plan of a suspended host', async ({ app, ana, ben }) => {
  const plan = await coHosted(ana, ben);
  await changeStanding(app.ctx, ana.id, { isSuspended: true });
  expect(await ben.must.post(`${plan.path}/cancel`)).toMatchObject({ state: 'cancelled' });
});

test('a co-host who accepted inherits the plan before those who accepted earlier', async ({ ana, ben, chloe }) => {
  const plan = await coHosted(ana, ben, [chloe]);
  for (const person of [chloe, ben]) await rsvp(person, plan, 'accepted');
  const [{ heirs }] = (await ana.must.get('/api/account/deletion')).plans;
  expect(heirs.map(({ firstName }) => firstName)).toEqual(['Ben', 'Chloé']);
  await leave(ana);
  expect(await ben.must.get(plan.path)).toMatchObject({ isOwner: true, hostName: 'Ben' });
  expect(coHostsIn(await chloe.must.get(plan.path))).toEqual([]);
});

test('a co-host who merges a guest into the host gives the host no vote', async ({ app, ana, ben }) => {
  const plan = await poll(ana, [ben]);
  await setRole(ana, plan, ben);
  await ana.must.put(`${plan.path}/votes`, votesOn(plan, 'no'));
  const answer = { status: undefined, ...votesOn(plan, 'yes', 'yes') };
  const guest = await answerAsGuest(app, await openToGuests(ana, plan), 'Ana', answer);
  const intoId = plan.people.find(({ isHost }) => isHost).id;
  const { people } = await ben.must.post(`${plan.path}/guests/${guest.id}/merge`, { intoId });
  expect(Object.values(people.find(({ isHost }) => isHost).votes)).toEqual(['no']);
});

test('the hosts are told when someone who was going leaves, however they do', async ({ app, ana, ben, chloe }) => {
  const [dev, eli] = [await app.signUp('Dev'), await app.signUp('Eli')];
  const plan = await coHosted(ana, ben, [chloe, dev, eli]);
  const link = await openToGuests(ana, plan);
  const guest = await answerAsGuest(app, link, 'Sam');
  for (const person of [chloe, eli]) await rsvp(person, plan, 'accepted');
  const toldAfter = async (leaving) => {
    await Promise.all([ana, ben].map(takeNews));
    await leaving();
    const told = await takeNews(ana);
    expect(await takeNews(ben)).toEqual(told);
    return told;
  };
  const nameless = ['Someone left “Dinner” and won’t be coming.'];
  expect(await toldAfter(() => dev.must.delete(placeOf(plan, dev)))).toEqual([]);
  expect(await toldAfter(() => chloe.must.delete(placeOf(plan, chloe)))).toEqual([
    'Chloé left “Dinner” and won’t be coming.',
  ]);
  expect(await toldAfter(() => guest.must.delete(`${link}/answer`))).toEqual(nameless);
  expect(await toldAfter(() => leave(eli))).toEqual(nameless);
  await chloe.must.post(`${link}/join`);
  expect(JSON.stringify(await ana.must.get('/api/notifications'))).not.toContain('Chloé left');
});

test('mail names the co-host who acted and the date that moved, and reaches the host too', async ({ start }) => {
  const smtp = await untilTestEnds(startMailServer());
  const app = await start(smtp.settings);
  const [ana, ben, chloe] = [await app.signUp('Ana'), await app.signUp('Ben'), await app.signUp('Chloé')];
  await app.ctx.db.updateTable('users').set({ isEmailConfirmed: 1 }).execute();
  await chloe.must.put('/api/user/settings', { deviceClock: '12' });
  const plan = await coHosted(ana, ben, [chloe], SUNDAYS);
  const mailsAfter = async (change) => {
    await app.jobs.drain();
    smtp.inbox.length = 0;
    await change();
    await app.jobs.drain();
    return [ana, chloe].map(({ email }) => smtp.inbox.find(({ to }) => to === email));
  };
  const moveTo = { startDate: '2027-03-15', endDate: '2027-03-15', startTime: '10:00' };
  const [, moved] = await mailsAfter(() => ben.must.put(`${plan.path}/dates/2027-03-14`, { moveTo }));
  expect(moved.text).toMatch(/^“Call” was to be on Sunday 14 March .*, and is now on Monday 15 March at 10:00\sam/);
  const cancelled = await mailsAfter(() => ben.must.post(`${plan.path}/cancel`));
  expect(cancelled.map(({ text, attachments }) => [text.trim(), attachments.length > 0])).toEqual([
    [expect.stringMatching(/^Ben .*called off “Call”\.$/), false],
    [expect.stringMatching(/^Ben .*called off “Call”\.$/), true],
  ]);
});

test.for([true, false])(
  'the host is warned of a clash at the time to which a co-host moves the plan (answers kept: %s)',
  async (keepAnswers, { app, ana, ben }) => {
    await importBusy(ana, [['2027-03-03T08:00:00Z', '2027-03-03T22:00:00Z']]);
    app.clock.advance(MINUTE);
    const [plan, series] = [await coHosted(ana, ben), await coHosted(ana, ben, [], SUNDAYS)];
    const moveTo = { startDate: '2027-03-03', endDate: '2027-03-03', startTime: '19:00', endTime: '21:00' };
    const hasClash = async ({ path }) => (await ana.must.get(path)).occurrences[0].hasClash;
    await ben.must.put(plan.path, { timing: moveTo, keepAnswers });
    await ben.must.put(`${series.path}/dates/2027-03-07`, { moveTo, keepAnswers });
    expect([await hasClash(plan), await hasClash(series)]).toEqual([true, true]);
    // A time that the host chose is no surprise to them.
    await ana.must.put(plan.path, { timing: { ...moveTo, startTime: '19:30' }, keepAnswers });
    expect(await hasClash(plan)).toBe(false);
  },
);

test('a co-host is not warned of a clash at the time that they chose', async ({ app, ana, ben }) => {
  await importBusy(ben, [['2027-03-03T08:00:00Z', '2027-03-03T22:00:00Z']]);
  app.clock.advance(MINUTE);
  const { path } = await coHosted(ana, ben);
  await ben.must.put(`${path}/rsvp`, { status: 'accepted' });
  const timing = { startDate: '2027-03-03', endDate: '2027-03-03', startTime: '19:00', endTime: '21:00' };
  const { occurrences } = await ben.must.put(path, { timing, keepAnswers: true });
  expect(occurrences).toMatchObject([{ myStatus: 'accepted', hasClash: false }]);
});
