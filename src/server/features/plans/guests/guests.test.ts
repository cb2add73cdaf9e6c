import { expect } from 'vitest';
import { previewLink } from '#server/pages/link-previews.ts';
import { test } from '#test/harness/api-test.ts';
import { importBusy, PASSWORD } from '#test/harness/people.ts';
import {
  eveningOf,
  host,
  openToGuests,
  poll,
  rsvp,
  SUNDAYS,
  standingsIn,
  statusAt,
  votesOn,
} from '#test/harness/plans.ts';

test('a guest answers with a name, changes only their own answer, and sees no account, address or calendar', async ({
  app,
  ana,
  ben,
}) => {
  await importBusy(ana, []);
  const plan = await poll(ana, [ben]);
  const link = await openToGuests(ana, plan);
  const [sam, impostor] = [app.visitor(), app.visitor()];
  const answer = (guest, vote, clientId?) =>
    guest.must.put(`${link}/answer`, { name: 'Sam', clientId, ...votesOn(plan, vote) });
  await answer(app.visitor(), 'no', 'reply lost');
  await answer(sam, 'no', 'reply lost');
  await answer(impostor, 'no');
  const seen = await answer(sam, 'yes');
  expect(
    seen.people.filter(({ isGuest }) => isGuest).map(({ isMe, votes }) => [isMe, ...Object.values(votes)]),
  ).toEqual([
    [true, 'yes'],
    [false, 'no'],
  ]);
  expect(JSON.stringify(seen)).not.toMatch(
    new RegExp([ana.id, ben.id, '@', '_test', 'available', 'Montreal'].join('|')),
  );
  expect((await impostor.must.delete(`${link}/answer`)).people).toHaveLength(3);
  expect((await impostor.post(`${link}/options`, eveningOf(8))).body.code).toBe('answer_first');
});

test('a guest takes a seat and a thing to bring, gets the file, and keeps it all on signing up', async ({
  app,
  ana,
}) => {
  const plan = await host(ana, [], { items: ['Bread'], capacity: 2 });
  const link = await openToGuests(ana, plan);
  const guest = app.visitor();
  await guest.must.put(`${link}/answer`, { name: 'Sam', status: 'accepted' });
  await guest.must.put(`${link}/items/${plan.items[0].id}`, { isClaimed: true });
  expect(await app.visitor().must.put(`${link}/answer`, { name: 'Late', status: 'accepted' })).toMatchObject({
    myStatus: 'waiting',
  });
  expect((await guest.get(`${link}/calendar.ics`)).text).toContain('DTSTART:20270302T180000Z');
  const account = await guest.must.post('/api/auth/register', { email: 'sam@example.org', password: PASSWORD });
  const { myStatus, people, items } = await guest.must.get(plan.path);
  expect([myStatus, items[0].claimedBy]).toEqual(['accepted', people.find(({ isMe }) => isMe).id]);
  expect(await statusAt({ ...guest, ...account }, eveningOf(2).start)).toBe('busy');
});

test('a revoked link says so and keeps its answers, and only the host has or revokes it', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const plan = await host(ana, [ben]);
  const link = await openToGuests(ana, plan);
  await chloe.must.post(`${link}/join`);
  expect([(await ben.must.get(plan.path)).guestUrl, (await ben.delete(`${plan.path}/guest-link`)).status]).toEqual([
    null,
    403,
  ]);
  expect((await ana.must.delete(`${plan.path}/guest-link`)).people).toHaveLength(3);
  expect(await openToGuests(ana, plan)).not.toBe(link);
  expect((await app.visitor().put(`${link}/answer`, { name: 'Sam', status: 'accepted' })).body.message).toContain(
    'no longer works',
  );
});

test('a link previews with its title and time, until the operator turns guest links off', async ({
  app,
  start,
  ana,
}) => {
  const link = await openToGuests(ana, await host(ana, []));
  const page = new URL(link.replace('/api/guest', '/g'), app.address);
  expect(await previewLink(app.ctx, page, 'en')).toEqual({
    title: 'Dinner',
    description: expect.stringMatching(/^Ana invites you on .*19:00/),
    picture: expect.anything(),
  });
  const closed = await start({ GUEST_LINKS: 'off' });
  expect([(await closed.visitor().get(link)).status, (await previewLink(closed.ctx, page, 'en')).title]).toEqual([
    404,
    expect.stringContaining('Bientôt'),
  ]);
});

test('someone whom the host removed stays out until invited again, unlike someone who left', async ({ ana, ben }) => {
  const plan = await host(ana, [ben]);
  const link = await openToGuests(ana, plan);
  const removeBen = async (remover) =>
    remover.must.delete(`${plan.path}/people/${(await ben.must.get(plan.path)).people.find(({ isMe }) => isMe).id}`);
  await removeBen(ana);
  expect((await ben.post(`${link}/join`)).body.code).toBe('removed_from_plan');
  await ana.must.post(`${plan.path}/people`, { inviteeIds: [ben.id] });
  await removeBen(ben);
  expect((await ben.must.post(`${link}/join`)).myStatus).toBe('invited');
});

test('signing in adds a guest’s answer to my own place, and loses nothing of either', async ({ app, ana, ben }) => {
  const plan = await host(ana, [ben], { ...SUNDAYS, items: ['Wine', 'Bread'] });
  const [link, phone] = [await openToGuests(ana, plan), app.visitor()];
  await rsvp(ben, plan, 'declined', { date: '2027-03-14' });
  await ben.must.put(`${plan.path}/items/${plan.items[0].id}`, { isClaimed: true });
  await phone.must.put(`${link}/answer`, { name: 'Ben', status: 'accepted' });
  await phone.must.put(`${link}/items/${plan.items[1].id}`, { isClaimed: true });
  await phone.must.post('/api/auth/login', { email: ben.email, password: PASSWORD });
  const { people, occurrences, items } = await ben.must.get(plan.path);
  const { id } = plan.people.find(({ name }) => name === 'Ben');
  expect(people.map((person) => person.id)).toEqual(plan.people.map((person) => person.id));
  expect(occurrences.map(({ myStatus }) => myStatus)).toEqual(['accepted', 'declined', 'accepted', 'accepted']);
  expect(items.map(({ claimedBy }) => claimedBy)).toEqual([id, id]);
});

async function answerThenSignIn(app, link, { email }, answer, meanwhile = async () => {}) {
  const phone = app.visitor();
  await phone.must.put(`${link}/answer`, { name: 'Sam', ...answer });
  await meanwhile();
  await phone.must.post('/api/auth/login', { email, password: PASSWORD });
}

test('a guest’s answer is kept where the account has only an old vote, or no answer for that date', async ({
  app,
  ana,
  ben,
}) => {
  const [decided, series] = [await poll(ana, [ben]), await host(ana, [ben], SUNDAYS)];
  await ben.must.put(`${decided.path}/votes`, votesOn(decided, 'yes'));
  await ana.must.post(`${decided.path}/pick`, { optionId: decided.options[1].id });
  await rsvp(ben, series, 'accepted');
  await answerThenSignIn(app, await openToGuests(ana, decided), ben, { status: 'accepted' });
  await answerThenSignIn(app, await openToGuests(ana, series), ben, { status: 'declined', date: '2027-03-14' });
  const statusesIn = async ({ path }) => (await ben.must.get(path)).occurrences.map(({ myStatus }) => myStatus);
  expect(await statusesIn(decided)).toEqual(['accepted']);
  expect(await statusesIn(series)).toEqual(['accepted', 'declined', 'accepted', 'accepted']);
});

test('a plan accepted as a guest shows over a "free" mark from before signing in', async ({ app, ana, chloe }) => {
  const link = await openToGuests(ana, await host(ana, []));
  await answerThenSignIn(app, link, chloe, { status: 'accepted' }, () =>
    chloe.must.put('/api/availability/slots', { date: '2027-03-02', slot: 'evening', status: 'available' }),
  );
  expect(await statusAt(chloe, '2027-03-02T18:30:00Z')).toBe('busy');
});

test('a host who voted through their own link keeps the first seat', async ({ app, ana, ben, chloe }) => {
  const plan = await poll(ana, [ben, chloe], { capacity: 2 });
  for (const friend of [ben, chloe]) await friend.must.put(`${plan.path}/votes`, votesOn(plan, 'yes'));
  await answerThenSignIn(app, await openToGuests(ana, plan), ana, votesOn(plan, 'yes'));
  await ana.must.post(`${plan.path}/pick`, { optionId: plan.options[0].id });
  expect(standingsIn(await ana.must.get(plan.path))).toEqual(['Ana accepted', 'Ben accepted', 'Chloé waiting']);
});

test.for([
  [0, 'declined'],
  [1, 'accepted'],
])(
  'a guest’s votes fill those that the account left out: option %i is %s',
  async ([index, myStatus], { app, ana, ben }) => {
    const plan = await poll(ana, [ben]);
    await ben.must.put(`${plan.path}/votes`, votesOn(plan, 'no'));
    await answerThenSignIn(app, await openToGuests(ana, plan), ben, votesOn(plan, 'yes', 'yes'));
    await ana.must.post(`${plan.path}/pick`, { optionId: plan.options[index].id });
    expect((await ben.must.get(plan.path)).occurrences).toMatchObject([{ myStatus }]);
  },
);

test.for(['join move guest', 'guest move join accept', 'join accept move guest'])(
  'a moved date that either side has since accepted stays accepted on signing in: %s',
  async (order, { app, ana, ben }) => {
    const series = await host(ana, [], SUNDAYS);
    const [link, phone] = [await openToGuests(ana, series), app.visitor()];
    const moveTo = { startDate: '2027-03-13', endDate: '2027-03-13', startTime: '20:00', endTime: '21:00' };
    const steps = {
      join: () => ben.must.post(`${link}/join`),
      accept: () => rsvp(ben, series, 'accepted'),
      move: () => ana.must.put(`${series.path}/dates/2027-03-14`, { moveTo }),
      guest: () => phone.must.put(`${link}/answer`, { name: 'Ben', status: 'accepted' }),
    };
    for (const step of order.split(' ')) await steps[step]();
    await phone.must.post('/api/auth/login', { email: ben.email, password: PASSWORD });
    expect((await ben.must.get(series.path)).occurrences.map(({ myStatus }) => myStatus)).toEqual(
      Array(4).fill('accepted'),
    );
  },
);

test('saying yes to one date again, as a guest, does not cost me my seat', async ({ app, ana, ben, chloe }) => {
  const series = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
  for (const friend of [ben, chloe]) await rsvp(friend, series, 'accepted');
  await answerThenSignIn(app, await openToGuests(ana, series), ben, { status: 'accepted', date: '2027-03-14' });
  expect((await ben.must.get(series.path)).occurrences[1].myStatus).toBe('accepted');
});
