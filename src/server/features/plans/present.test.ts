import { expect } from 'vitest';
import { FIRST_FEW } from '#core/plans/limits.ts';
import { countQueries, test } from '#test/harness/api-test.ts';
import { host, openToGuests, poll, rsvp, SUNDAYS, votesOn } from '#test/harness/plans.ts';

const namesOf = ({ people }) => people.map(({ name }) => name);
const numbered = (from, to) => Array.from({ length: to - from }, (_, index) => `G${from + index}`);

/** Each name answers as a new guest, in turn. */
async function addGuests(app, link, names, answer) {
  const guests = names.map(() => app.visitor());
  for (const [index, guest] of guests.entries())
    await guest.must.put(`${link}/answer`, { name: names[index], ...answer });
  return guests;
}

test('a light reply counts everyone, and lists the first few, me and whoever brings something', async ({
  app,
  ana,
  ben,
}) => {
  const plan = await host(ana, [ben], { capacity: 23, maxPlusOnes: 1, items: ['Wine'] });
  const link = await openToGuests(ana, plan);
  const guests = await addGuests(app, link, numbered(0, 21), { status: 'accepted', plusOnes: 1 });
  await guests[9].must.put(`${link}/items/${plan.items[0].id}`, { isClaimed: true });
  const light = await ben.must.put(`${plan.path}/rsvp?people=first`, { status: 'accepted' });
  expect(namesOf(light)).toEqual(['Ana', ...numbered(0, 7), 'G9', ...numbered(11, 11 + FIRST_FEW), 'Ben']);
  expect(light).toMatchObject({ myStatus: 'waiting', myWaitingPlace: 11, hasGuests: true });
  expect(light.turnout).toMatchObject({
    accepted: { count: 12, heads: 23 },
    waiting: { count: 11, heads: 21 },
    invited: { count: 0, heads: 0 },
  });

  const whole = await ben.must.get(plan.path);
  expect(namesOf(whole)).toEqual(['Ana', ...numbered(0, 21), 'Ben']);
  expect(await ben.must.get(`${plan.path}?people=all`)).toEqual(whole);
  expect(await ben.must.get(`${plan.path}?people=first`)).toEqual({ ...whole, people: light.people });
  const forGuest = await guests[20].get(`${link}?people=first`);
  expect(forGuest.body.people.at(-1)).toMatchObject({ name: 'G20', isMe: true });
  for (const secret of [ana.id, ben.id, 'keyHash']) expect(forGuest.text).not.toContain(secret);
  expect((await ben.get(`${plan.path}?people=some`)).status).toBe(400);
});

test('a tally names the first few voters, and all those of the option that is asked for', async ({ app, ana, ben }) => {
  const plan = await poll(ana, [ben]);
  const [first, second] = plan.options.map(({ id }) => id);
  await addGuests(app, await openToGuests(ana, plan), numbered(0, 10), votesOn(plan, 'yes', 'no'));
  const light = await ana.must.put(`${plan.path}/votes?people=first`, votesOn(plan, 'no'));
  expect(light.options[0].tally).toEqual({
    yes: { count: 10, names: numbered(0, FIRST_FEW) },
    if_need_be: { count: 0, names: [] },
    no: { count: 1, names: ['Ana'] },
  });
  expect([light.silent, (await ben.must.get(plan.path)).silent.count]).toEqual([
    { count: 1, names: ['Ben'], faces: [expect.objectContaining({ name: 'Ben Test' })] },
    0,
  ]);
  expect(light.people.flatMap(({ votes }) => Object.entries(votes))).toEqual([[first, 'no']]);
  const { options } = await ana.must.get(`${plan.path}?people=first&voters=${second}`);
  expect([options[0].tally.yes.names, options[1].tally.no.names]).toEqual([numbered(0, FIRST_FEW), numbered(0, 10)]);
  expect((await ana.must.get(plan.path)).people.at(-1).votes).toEqual({ [first]: 'yes', [second]: 'no' });
});

test('the counts are those of the date that is asked for', async ({ ana, ben }) => {
  const plan = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, plan, 'accepted');
  await rsvp(ben, plan, 'declined', { date: '2027-03-14' });
  const goingOn = async (date) => (await ana.must.get(`${plan.path}?people=first&date=${date}`)).turnout.accepted.count;
  expect([await goingOn('2027-03-07'), await goingOn('2027-03-14')]).toEqual([2, 1]);
});

test('a read and a vote take as many statements in a large poll as in a small one', async ({ app, ana, ben }) => {
  const plan = await poll(ana, [ben]);
  const link = await openToGuests(ana, plan);
  const costOf = (vote) =>
    countQueries(app, async () => {
      await ben.must.put(`${plan.path}/votes?people=first`, votesOn(plan, vote));
      await ana.must.get(`${plan.path}?people=first`);
    });
  await costOf('if_need_be');
  const small = await costOf('yes');
  await addGuests(app, link, numbered(0, 20), votesOn(plan, 'yes', 'no'));
  expect(await costOf('no')).toBe(small);
});
