import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { importBusy, signInAgain } from '#test/harness/people.ts';
import { eveningOf, poll, rsvp, standingsIn, statusAt, takeNews, votesOn } from '#test/harness/plans.ts';
import { deadlineJob } from './actions.ts';

const DEADLINE = { deadline: '2027-03-01T12:00:00Z', quorum: 2 };
const vote = (person, plan, ...votes) => person.put(`${plan.path}/votes`, votesOn(plan, ...votes));

test('each person sees their own hint, nothing is answered for them, and anyone adds an option', async ({
  ana,
  chloe,
}) => {
  await importBusy(chloe, [Object.values(eveningOf(5))]);
  const plan = await poll(ana, [chloe]);
  for (const _ of [1, 2]) await chloe.must.post(`${plan.path}/options`, eveningOf(3));
  const hintsOf = async (person) => (await person.must.get(plan.path)).options.map(({ myHint }) => myHint);
  expect(await hintsOf(chloe)).toEqual(['available', 'available', 'busy', 'available']);
  expect(await hintsOf(ana)).toEqual(Array(4).fill('unknown'));
  expect((await ana.must.get(plan.path)).people.map(({ votes }) => votes)).toEqual([{}, {}]);
  expect((await chloe.post(`${plan.path}/options`, { start: eveningOf(4).end, end: eveningOf(4).start })).status).toBe(
    400,
  );
});

test("the host's pick becomes the date, and each vote an answer", async ({ ana, ben, chloe }) => {
  const plan = await poll(ana, [ben, chloe]);
  await vote(ben, plan, 'no', 'yes');
  await vote(chloe, plan, 'yes', 'if_need_be');
  const pick = (person) => person.post(`${plan.path}/pick`, { optionId: plan.options[1].id });
  expect([(await pick(ben)).status, (await rsvp(ben, plan, 'accepted')).body.code]).toEqual([403, 'date_not_set']);
  const { body } = await pick(ana);
  expect(body).toMatchObject({
    state: 'confirmed',
    startDate: '2027-03-05',
    startTime: '19:00',
    occurrences: [eveningOf(5)],
  });
  expect(standingsIn(body)).toEqual(['Ana accepted', 'Ben accepted', 'Chloé maybe']);
  expect([await statusAt(ben, eveningOf(5).start), (await vote(ben, plan, 'yes')).body.code]).toEqual([
    'busy',
    'poll_closed',
  ]);
});

test('at its deadline a poll confirms its best option exactly once, across a restart and on two nodes', async ({
  app,
  start,
  ana,
  ben,
  chloe,
}) => {
  const plan = await poll(ana, [ben, chloe], DEADLINE);
  await Promise.all([
    vote(ana, plan, 'yes', 'yes'),
    vote(ben, plan, 'yes', 'yes', 'yes'),
    vote(chloe, plan, 'no', 'if_need_be'),
  ]);
  await app.stop();
  app.clock.advance(5 * HOUR);
  const nodes = [await start()];
  // Only PostgreSQL serves several nodes. On SQLite, a second one in this thread would just wait out its timeout.
  if (app.ctx.config.databaseUrl) nodes.push(await start());
  const late = await signInAgain(chloe, nodes[0].address);
  expect((await vote(late, plan, 'yes')).body.code).toBe('deadline_passed');
  await Promise.all(nodes.map(({ jobs }) => jobs.drain()));
  expect(await late.must.get(plan.path)).toMatchObject({ state: 'confirmed', startDate: '2027-03-05' });
  expect(await takeNews(late)).toEqual([expect.stringContaining('“Dinner” will take place on Friday 5 March')]);
  await deadlineJob.run(nodes[0].ctx, plan.id);
  expect(await takeNews(late)).toEqual([]);
});

test('short of its quorum it calls itself off; with no quorum its host is asked to pick', async ({ app, ana, ben }) => {
  const plans = [
    await poll(ana, [ben], DEADLINE),
    await poll(ana, [ben], { ...DEADLINE, quorum: null, title: 'Film' }),
  ];
  await Promise.all([vote(ana, plans[0], 'yes'), vote(ben, plans[0], 'if_need_be', 'yes')]);
  app.clock.advance(5 * HOUR);
  await app.jobs.drain();
  expect((await ben.must.get('/api/events')).map(({ title, state }) => `${title} ${state}`).sort()).toEqual([
    'Dinner cancelled',
    'Film polling',
  ]);
  expect((await takeNews(ana)).sort()).toEqual([
    'Answers to “Film” are closed. Pick a date.',
    'Too few said yes to “Dinner”.',
  ]);
  expect((await ana.post('/api/polls', { title: 'x', options: [eveningOf(4)], quorum: 2 })).body.fields).toHaveProperty(
    'deadline',
  );
});

test('a quorum is refused with a deadline that no option outlasts', async ({ ana, ben }) => {
  const plan = await poll(ana, [ben], DEADLINE);
  const setDeadline = (deadline) => ana.put(plan.path, { deadline });
  expect((await setDeadline('2027-03-06T18:00:00Z')).body.fields).toEqual({
    deadline: 'By then, every proposed time will have passed. Set an earlier deadline.',
  });
  expect((await setDeadline('2027-03-06T17:00:00Z')).status).toBe(200);
});

test.for([
  ['2027-10-30T20:00:00Z', '2027-10-31T01:30:00Z', 'clocks go back'],
  ['2027-10-31T01:30:00Z', '2027-10-31T03:00:00Z', 'clocks go back'],
  ['2027-10-31T00:30:00Z', '2027-10-31T01:15:00Z', 'clocks go back'],
  ['2999-01-01T10:00:00Z', '2999-01-01T11:00:00Z', '10 years'],
])('an option from %s to %s, which no plan could have, is refused', async ([start, end, cause], { ana }) => {
  const { path } = await poll(ana, []);
  expect((await ana.post(`${path}/options`, { start, end })).body.fields.end).toContain(cause);
});

test('an option across the night when the clocks go back keeps its time once picked', async ({ ana }) => {
  const time = { start: '2027-10-31T00:30:00Z', end: '2027-10-31T03:00:00Z' };
  const { path, options } = await poll(ana, [], { options: [time] });
  expect((await ana.must.post(`${path}/pick`, { optionId: options[0].id })).occurrences).toMatchObject([time]);
});

test('a quorum needs a deadline that is still ahead', async ({ app, ana }) => {
  const { path } = await poll(ana, [], { deadline: DEADLINE.deadline });
  app.clock.advance(6 * HOUR);
  expect(Object.keys((await ana.put(path, { quorum: 1 })).body.fields ?? {})).toEqual(['deadline']);
});

test('a poll that confirms itself tells nobody who has blocked its host', async ({ app, ana, ben, chloe }) => {
  const plan = await poll(ana, [ben, chloe], { ...DEADLINE, quorum: 1 });
  await ben.must.put(`/api/blocks/${ana.id}`);
  await vote(chloe, plan, 'yes');
  app.clock.advance(6 * HOUR);
  await app.jobs.drain();
  expect([(await takeNews(ben)).length, (await takeNews(chloe)).length]).toEqual([0, 1]);
});

test('a poll with a quorum keeps an option that comes after its deadline', async ({ ana }) => {
  const { path, options } = await poll(ana, [], { ...DEADLINE, deadline: eveningOf(5).end });
  const remove = ({ id }) => ana.delete(`${path}/options/${id}`);
  expect(await remove(options[2])).toMatchObject({ status: 409, body: { code: 'option_needed' } });
  expect((await remove(options[0])).status).toBe(200);
});

test('a quorum passes over a date to which the host said no, and asks them to pick if no other reaches it', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const [withOther, alone] = [await poll(ana, [ben, chloe], DEADLINE), await poll(ana, [ben, chloe], DEADLINE)];
  for (const plan of [withOther, alone]) await vote(ana, plan, 'no');
  for (const friend of [ben, chloe]) await vote(friend, withOther, 'yes', 'yes');
  for (const friend of [ben, chloe]) await vote(friend, alone, 'yes');
  app.clock.advance(6 * HOUR);
  await app.jobs.drain();
  expect((await ana.must.get(withOther.path)).startDate).toBe('2027-03-05');
  expect(await ana.must.get(alone.path)).toMatchObject({ state: 'polling', quorum: null });
  expect(await takeNews(ana)).toContain('Answers to “Dinner” are closed. Pick a date.');
});
