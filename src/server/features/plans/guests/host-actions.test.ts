import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import {
  answerAsGuest,
  host,
  openToGuests,
  poll,
  rsvp,
  SUNDAYS,
  secretOf,
  standingsIn,
  statusAt,
  votesOn,
} from '#test/harness/plans.ts';

const named = ({ people }, name) => people.find((one) => one.name === name);
const merge = (hosting, { path }, gone, kept) => hosting.post(`${path}/guests/${gone.id}/merge`, { intoId: kept.id });

test('the host answers for a friend, which shows, until the friend takes the answer over', async ({
  app,
  ana,
  ben,
}) => {
  const plan = await host(ana, [ben], { deadline: '2027-03-01T08:00:00Z' });
  app.clock.advance(2 * HOUR);
  const add = (more) => ana.post(`${plan.path}/guests`, { name: 'Sam', status: 'maybe', checksName: true, ...more });
  await add({ clientId: 'once' });
  const sam = named((await add({ clientId: 'once' })).body, 'Sam');
  expect([(await add()).body.code, (await add({ name: 'Tom', status: undefined })).body.code]).toEqual([
    'name_of_guest',
    'answer_first',
  ]);
  await ana.must.put(`${plan.path}/guests/${sam.id}/answer`, { status: 'accepted' });
  expect(named(await ben.must.get(plan.path), 'Sam')).toMatchObject({ status: 'accepted', isAnsweredByHost: true });

  const { url } = await ana.must.put(`${plan.path}/guests/${sam.id}/link`);
  const [link, phone] = [await openToGuests(ana, plan), app.visitor()];
  await phone.must.post(`${link}/personal-link`, { secret: secretOf(url) });
  const seen = await phone.must.put(`${link}/answer`, { name: 'Sam', status: 'declined' });
  expect(named(seen, 'Sam')).toMatchObject({ id: sam.id, status: 'declined', isAnsweredByHost: false });
});

test('the host votes for a guest, and can neither answer for a member nor get a link to them', async ({ ana, ben }) => {
  const plan = await poll(ana, [ben]);
  const voted = await ana.must.post(`${plan.path}/guests`, { name: 'Sam', ...votesOn(plan, 'yes', 'no') });
  expect(voted.options.map(({ tally }) => tally.yes.names.includes('Sam'))).toEqual([true, false, false]);
  const asBen = `${plan.path}/guests/${named(plan, 'Ben').id}`;
  const refusals = [
    await ana.put(`${asBen}/answer`, votesOn(plan, 'yes')),
    await ana.put(`${asBen}/link`),
    await merge(ana, plan, named(plan, 'Ben'), named(voted, 'Sam')),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual(Array(3).fill('guests_only'));
  expect((await ana.must.get(plan.path)).guestUrl).toBeNull();
});

test('two merged guests keep both browsers, both links, the earlier seat and what each brings', async ({
  app,
  ana,
}) => {
  const plan = await host(ana, [], { capacity: 3, items: ['Wine'] });
  const link = await openToGuests(ana, plan);
  const guests = [];
  for (const name of ['sam', 'Tom', 'Zoé', 'Sam']) guests.push(await answerAsGuest(app, link, name));
  const [first, , , second] = guests;
  await first.must.put(`${link}/items/${plan.items[0].id}`, { isClaimed: true });
  const { body } = await merge(ana, plan, first, second);
  expect([standingsIn(body), body.items[0].claimedBy]).toEqual([
    ['Ana accepted', 'Sam accepted', 'Tom accepted', 'Zoé waiting'],
    second.id,
  ]);
  const tablet = app.visitor();
  await tablet.must.post(`${link}/personal-link`, { secret: first.secret });
  for (const browser of [first, second, tablet]) expect(named(await browser.must.get(link), 'Sam').isMe).toBe(true);
  expect([(await merge(ana, plan, first, second)).status, (await merge(ana, plan, second, second)).status]).toEqual([
    200, 400,
  ]);
});

test('a merge frees the seat of the answer that goes, and never takes one from anybody', async ({ app, ana }) => {
  const plan = await host(ana, [], { capacity: 3, maxPlusOnes: 1 });
  const link = await openToGuests(ana, plan);
  const [alone] = [await answerAsGuest(app, link, 'sam'), await answerAsGuest(app, link, 'Tom')];
  const couple = await answerAsGuest(app, link, 'Sam', { plusOnes: 1 });
  expect(standingsIn((await merge(ana, plan, alone, couple)).body)).toEqual([
    'Ana accepted',
    'Tom accepted',
    'Sam waiting',
  ]);
});

test('in a merge, the other guest fills in the votes and the dates that the kept one left out', async ({
  app,
  ana,
}) => {
  const [asked, series] = [await poll(ana, []), await host(ana, [], SUNDAYS)];
  const [toPoll, toSeries] = [await openToGuests(ana, asked), await openToGuests(ana, series)];
  const vote = (name, ...votes) => answerAsGuest(app, toPoll, name, { status: undefined, ...votesOn(asked, ...votes) });
  const { body } = await merge(ana, asked, await vote('sam', 'no', 'yes'), await vote('Sam', 'yes'));
  expect(Object.values(named(body, 'Sam').votes)).toEqual(['yes', 'yes']);
  const away = await answerAsGuest(app, toSeries, 'sam', { status: 'declined', date: '2027-03-14' });
  await merge(ana, series, away, await answerAsGuest(app, toSeries, 'Sam'));
  expect((await away.must.get(toSeries)).occurrences.map(({ myStatus }) => myStatus)).toEqual([
    'accepted',
    'declined',
    'accepted',
    'accepted',
  ]);
});

test('a guest merges only into a member who has answered, whose answer and calendar stay their own', async ({
  app,
  ana,
  ben,
}) => {
  const plan = await host(ana, [ben], { items: ['Wine'] });
  const link = await openToGuests(ana, plan);
  const [guest, member] = [await answerAsGuest(app, link, 'Benny'), named(plan, 'Ben')];
  await guest.must.put(`${link}/items/${plan.items[0].id}`, { isClaimed: true });
  expect((await merge(ana, plan, guest, member)).body.code).toBe('member_has_not_answered');
  await rsvp(ben, plan, 'declined');
  const { body } = await merge(ana, plan, guest, member);
  expect([standingsIn(body), body.items[0].claimedBy]).toEqual([['Ana accepted', 'Ben declined'], member.id]);
  expect(await statusAt(ben, '2027-03-02T18:30:00Z')).not.toBe('busy');
  expect((await guest.must.get(link)).people.some(({ isMe }) => isMe)).toBe(false);
});
