import { expect } from 'vitest';
import { DAY, formatInstant, HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { signInAgain } from '#test/harness/people.ts';
import {
  answerAsGuest,
  EVENINGS,
  gridPoll,
  hoursOn,
  openToGuests,
  poll,
  standingsIn,
  statusAt,
} from '#test/harness/plans.ts';

const paint = (person, { path }, ...spans) => person.must.put(`${path}/grid`, { spans });
const change = (person, { path }, ...changes) => person.must.put(`${path}/grid`, { changes });
const spansIn = ({ grid }) => grid.mySpans.map(({ start, end, vote }) => ({ start, end, vote }));
const namesIn = ({ start, yes, ifNeedBe, missing }) => [start, yes.names, ifNeedBe.names, missing.names];
const guestWho = (app, link, name, ...spans) => answerAsGuest(app, link, name, { status: undefined, spans });

test('members and a guest paint, the times are ranked, and one pick carries the answers over', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const dev = await app.signUp('Dev');
  const plan = await gridPoll(ana, [ben, chloe, dev]);
  const link = await openToGuests(ana, plan);
  await paint(ana, plan, hoursOn(4, 17, 19, 'yes'), hoursOn(5, 17, 21, 'yes'));
  await paint(ben, plan, hoursOn(5, 18, 19, 'if_need_be'), hoursOn(5, 19, 21, 'yes'));
  await paint(chloe, plan, hoursOn(4, 17, 19, 'if_need_be'), hoursOn(5, 17, 19.5, 'yes'));
  const sam = await guestWho(app, link, 'Sam', hoursOn(5, 18, 20, 'yes'));

  const best = await ben.must.get(`${plan.path}/best-times`);
  expect(best.times.map(namesIn)).toEqual([
    ['2027-03-05T18:00:00Z', ['Ana', 'Sam'], ['Ben'], ['Chloé']],
    ['2027-03-04T17:00:00Z', ['Ana'], ['Chloé'], ['Ben', 'Sam']],
  ]);
  expect(best.cells.yes.slice(8, 16)).toEqual([2, 2, 3, 3, 4, 3, 2, 2]);
  expect(await sam.must.get(`${link}/best-times`)).toEqual(best);
  const { silent, replies } = await ana.must.get(plan.path);
  expect([silent.names, replies]).toEqual([['Dev'], { asked: 5, answered: 4 }]);
  expect((await ben.must.get('/api/events'))[0]).toMatchObject({ isGrid: true, hasVoted: true, replies });

  const { start, end } = best.times[0];
  expect((await ben.post(`${plan.path}/pick`, { start, end })).status).toBe(403);
  const picked = await ana.must.post(`${plan.path}/pick`, { start, end });
  expect(picked).toMatchObject({ state: 'confirmed', startTime: '19:00', grid: null, occurrences: [{ start, end }] });
  expect(standingsIn(picked).sort()).toEqual([
    'Ana accepted',
    'Ben maybe',
    'Chloé declined',
    'Dev invited',
    'Sam accepted',
  ]);
  expect(await statusAt(ana, start)).toBe('busy');
});

test('some people can be looked at alone, and so can one cell', async ({ ana, ben, chloe }) => {
  const plan = await gridPoll(ana, [ben, chloe]);
  const idOf = (name) => plan.people.find((one) => one.name === name).id;
  await paint(ana, plan, hoursOn(4, 17, 19, 'yes'));
  await paint(ben, plan, hoursOn(6, 19, 21, 'yes'), hoursOn(4, 17, 18, 'yes'));
  const some = await ana.must.get(`${plan.path}/best-times?among=${idOf('Ben')},${idOf('Chloé')}`);
  expect(some.times.map(namesIn)).toEqual([['2027-03-06T19:00:00Z', ['Ben'], [], ['Chloé']]]);
  const { at } = await ana.must.get(`${plan.path}/best-times?at=2027-03-04T17:00:00Z`);
  expect([at.cell.yes.names, at.time.missing.names]).toEqual([['Ana', 'Ben'], ['Ben']]);
  expect((await ana.must.get(`${plan.path}/best-times?at=2027-03-04T20:30:00Z`)).at.time).toBe(null);
});

test('changes from two devices add up, spans replace them, and an empty list is an answer', async ({ ana, ben }) => {
  const plan = await gridPoll(ana, [ben]);
  await Promise.all([change(ben, plan, hoursOn(4, 17, 20, 'yes')), change(ben, plan, hoursOn(5, 17, 18, 'yes'))]);
  expect(spansIn(await change(ben, plan, hoursOn(4, 18, 19, 'no')))).toEqual([
    hoursOn(4, 17, 18, 'yes'),
    hoursOn(4, 19, 20, 'yes'),
    hoursOn(5, 17, 18, 'yes'),
  ]);
  expect(await paint(ben, plan)).toMatchObject({ hasVoted: true, grid: { mySpans: [] } });
});

test('a bad stroke names its cause, and the good ones beside it are not kept', async ({ app, ana, ben }) => {
  const plan = await gridPoll(ana, [ben], {}, { deadline: '2027-03-01T12:00:00Z' });
  const link = await openToGuests(ana, plan);
  const before = await paint(ben, plan, hoursOn(4, 17, 19, 'yes'));
  const refusalOf = async (span) => {
    const body = { spans: [hoursOn(5, 17, 18, 'yes'), span], followsCalendar: true };
    const { status, body: reply } = await ben.put(`${plan.path}/grid`, body);
    return [status, reply.fields?.spans ?? reply.code];
  };
  const outside = [400, 'This time is outside the days and hours that the poll asks about.'];
  for (const span of [hoursOn(7, 17, 18, 'yes'), hoursOn(4, 20, 22, 'yes'), hoursOn(4, 20, 42, 'yes')])
    expect(await refusalOf(span)).toEqual(outside);
  expect(await refusalOf(hoursOn(4, 17.25, 18, 'yes'))).toEqual([400, 'Start and end on the lines of the grid.']);
  expect((await refusalOf(hoursOn(4, 19, 18, 'yes')))[0]).toBe(400);
  expect((await ben.put(`${plan.path}/grid`, {})).status).toBe(400);
  const guestSays = (span) => app.visitor().put(`${link}/answer`, { name: 'Sam', spans: [span] });
  expect((await guestSays(hoursOn(7, 17, 18, 'yes'))).status).toBe(400);
  expect((await ana.post(`${plan.path}/pick`, hoursOn(4, 20, 22))).body.fields.start).toBe(outside[1]);
  expect((await ben.post(`${plan.path}/options`, hoursOn(8, 17, 18))).body.code).toBe('grid_has_no_options');
  expect(await ben.must.get(plan.path)).toEqual(before);

  await app.clock.advance(5 * HOUR);
  expect(await refusalOf(hoursOn(4, 17, 18, 'yes'))).toEqual([409, 'deadline_passed']);
  expect((await guestSays(hoursOn(4, 17, 18, 'yes'))).body.code).toBe('deadline_passed');
  await ana.must.post(`${plan.path}/pick`, hoursOn(4, 17, 19));
  expect(await refusalOf(hoursOn(4, 17, 18, 'yes'))).toEqual([409, 'poll_closed']);
});

const datesFrom = (count) =>
  Array.from({ length: count }, (_, day) => formatInstant(Date.UTC(2027, 2, 4) + day * DAY).slice(0, 10));

test('a grid that cannot work is refused with its cause, and no poll is made', async ({ ana, ben }) => {
  const refusalOf = async (grid, more) =>
    (await ana.post('/api/polls', { title: 'Band', grid: { ...EVENINGS, ...grid }, ...more })).body.message;
  expect(await refusalOf({ dates: datesFrom(63) })).toContain('62 days at most');
  expect(await refusalOf({ minutes: 270 })).toContain('The plan is too long for these days and hours');
  expect(await refusalOf({ endTime: undefined })).toContain('Give a start time and an end time');
  expect(await refusalOf({ dates: ['2027-02-20', '2027-03-04'] })).toMatch(/pas(t|sed)/);
  expect(await refusalOf({ stepMinutes: 20 })).toContain('Step');
  expect(await refusalOf({}, { options: [hoursOn(4, 17, 18)] })).toContain('either dates to vote on or a grid');
  expect(await ana.must.get('/api/events')).toEqual([]);
  const dated = await poll(ana, [ben]);
  expect((await ben.put(`${dated.path}/grid`, { spans: [] })).body.code).toBe('not_a_grid');
  expect((await ben.get(`${dated.path}/best-times`)).body.code).toBe('not_a_grid');
});

test('whole days become an all-day plan on the same dates, across a clock change', async ({ ana, ben }) => {
  const days = { dates: ['2027-10-29', '2027-10-30', '2027-10-31'], stepMinutes: 1440, minutes: 2880 };
  const plan = await gridPoll(ana, [ben], days);
  const weekend = { start: '2027-10-29T22:00:00Z', end: '2027-10-31T23:00:00Z' };
  await paint(ben, plan, { ...weekend, vote: 'yes' });
  expect((await ana.must.get(`${plan.path}/best-times`)).times).toMatchObject([weekend]);
  expect(await ana.must.post(`${plan.path}/pick`, weekend)).toMatchObject({
    ...{ startDate: '2027-10-30', endDate: '2027-10-31', startTime: null },
    occurrences: [{ ...weekend, isAllDay: true }],
  });
});

test.for([
  ['first', '2027-10-31T00:00:00Z', '2027-10-31T01:00:00Z'],
  ['second', '2027-10-31T01:00:00Z', '2027-10-31T02:00:00Z'],
])('the %s pass of a repeated hour can win, and the plan is at that very time', async ([, start, end], { ana }) => {
  const plan = await gridPoll(ana, [], { dates: ['2027-10-30'], startTime: '23:00', endTime: '04:00', minutes: 60 });
  await paint(ana, plan, { start, end, vote: 'yes' });
  expect((await ana.must.get(`${plan.path}/best-times`)).times).toMatchObject([{ start, end }]);
  expect((await ana.must.post(`${plan.path}/pick`, { start, end })).occurrences).toMatchObject([{ start, end }]);
});

test('new days or a new step keep what was painted, and never add to it', async ({ ana, ben }) => {
  const plan = await gridPoll(ana, [ben]);
  await paint(ben, plan, hoursOn(4, 17, 19, 'yes'), hoursOn(5, 17.5, 19, 'yes'), hoursOn(5, 19, 21, 'if_need_be'));
  const regrid = (grid) => ana.must.put(plan.path, { grid: { ...EVENINGS, ...grid } });
  await regrid({ dates: ['2027-03-05', '2027-03-08'], endTime: '23:00', stepMinutes: 60 });
  expect(spansIn(await ben.must.get(plan.path))).toEqual([hoursOn(5, 18, 19, 'yes'), hoursOn(5, 19, 21, 'if_need_be')]);
  await regrid({ dates: ['2027-03-20'] });
  expect((await ben.must.get(plan.path)).hasVoted).toBe(false);
});

test.for([
  [2, { state: 'confirmed', occurrences: [hoursOn(5, 18, 20)] }],
  [3, { state: 'cancelled' }],
])('with a quorum of %i, a grid decides at its deadline', async ([quorum, outcome], { app, ana, ben }) => {
  const plan = await gridPoll(ana, [ben], {}, { quorum, deadline: '2027-03-02T12:00:00Z' });
  await paint(ana, plan, hoursOn(5, 17, 21, 'yes'));
  await paint(ben, plan, hoursOn(5, 18, 21, 'yes'));
  await app.clock.advance(2 * DAY);
  await app.jobs.drain();
  expect(await (await signInAgain(ana)).must.get(plan.path)).toMatchObject(outcome);
});

test('hidden answers close the heat map to all but the host', async ({ app, ana, ben, chloe }) => {
  const plan = await gridPoll(ana, [ben, chloe], {}, { hidesAnswers: true });
  const link = await openToGuests(ana, plan);
  const seen = () => Promise.all([chloe.must.get(`${plan.path}?grid=all`), chloe.must.get('/api/events')]);
  const before = await seen();
  await paint(ben, plan, hoursOn(5, 18, 21, 'yes'));
  expect(await seen()).toEqual(before);
  for (const reply of [await ben.get(`${plan.path}/best-times`), await app.visitor().get(`${link}/best-times`)])
    expect(reply).toMatchObject({ status: 403, body: { code: 'answers_hidden' } });
  expect((await ana.must.get(`${plan.path}/best-times`)).times).toHaveLength(1);
});

test('a few seconds cannot become a plan of no length', async ({ ana }) => {
  const plan = await gridPoll(ana, []);
  const { status, body } = await ana.post(`${plan.path}/pick`, {
    start: '2027-03-04T17:00:10Z',
    end: '2027-03-04T17:00:20Z',
  });
  expect([status, Object.keys(body.fields)]).toEqual([400, ['start']]);
});

test('at its deadline, a grid with a quorum takes its best time or calls itself off', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const terms = { quorum: 2, deadline: '2027-03-01T12:00:00Z' };
  const [enough, short] = [await gridPoll(ana, [ben, chloe], {}, terms), await gridPoll(ana, [ben, chloe], {}, terms)];
  for (const plan of [enough, short]) await paint(ben, plan, hoursOn(4, 17, 21, 'yes'), hoursOn(5, 17, 21, 'yes'));
  await paint(chloe, enough, hoursOn(5, 18, 21, 'yes'));
  await paint(chloe, short, hoursOn(5, 18, 19, 'yes'), hoursOn(5, 19, 21, 'if_need_be'));
  await app.clock.advance(5 * HOUR);
  await app.jobs.drain();
  expect(await chloe.must.get(enough.path)).toMatchObject({ myStatus: 'accepted', occurrences: [hoursOn(5, 18, 20)] });
  expect(await chloe.must.get(short.path)).toMatchObject({ state: 'cancelled' });
});

test('a painting survives a merge of two guests, and passes to the account that a guest turns out to have', async ({
  app,
  ana,
  ben,
}) => {
  const plan = await gridPoll(ana, [ben]);
  const link = await openToGuests(ana, plan);
  const sam = await guestWho(app, link, 'Sam', hoursOn(4, 17, 19, 'yes'));
  const sammy = await guestWho(app, link, 'Sammy', hoursOn(5, 17, 19, 'yes'));
  const merge = (gone, intoId) => ana.must.post(`${plan.path}/guests/${gone.id}/merge`, { intoId });
  await merge(sammy, sam.id);
  expect(spansIn(await sammy.must.get(link))).toEqual([hoursOn(4, 17, 19, 'yes')]);
  expect(spansIn(await merge(sam, plan.people.find(({ isMe }) => isMe).id))).toEqual([hoursOn(4, 17, 19, 'yes')]);
  expect((await ben.must.get(`${plan.path}/best-times`)).times.map(namesIn)).toEqual([
    ['2027-03-04T17:00:00Z', ['Ana'], [], []],
  ]);
});

test('a co-host sees hidden answers, reminds and picks, and their own answer carries over like a member’s', async ({
  ana,
  ben,
  chloe,
}) => {
  const plan = await gridPoll(ana, [ben, chloe], {}, { hidesAnswers: true });
  await ana.must.put(`${plan.path}/people/${plan.people.find(({ name }) => name === 'Ben').id}`, { isCoHost: true });
  await paint(ana, plan, hoursOn(4, 17, 19, 'yes'));
  await paint(ben, plan);
  expect((await ben.must.get(`${plan.path}/best-times`)).times.map(namesIn)).toEqual([
    ['2027-03-04T17:00:00Z', ['Ana'], [], ['Ben']],
  ]);
  expect((await ben.must.post(`${plan.path}/reminder`)).reached.members.count).toBe(1);
  expect(await ben.must.post(`${plan.path}/pick`, hoursOn(4, 17, 19))).toMatchObject({
    state: 'confirmed',
    myStatus: 'declined',
  });
});

test('a quorum takes no time that the host left unpainted, and leaves the choice to them if no other reaches it', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const terms = { deadline: '2027-03-01T12:00:00Z', quorum: 2 };
  const [withOther, alone] = [
    await gridPoll(ana, [ben, chloe], {}, terms),
    await gridPoll(ana, [ben, chloe], {}, terms),
  ];
  const paintDays = (person, { path }, ...days) =>
    person.must.put(`${path}/grid`, { spans: days.map((day) => hoursOn(day, 17, 19, 'yes')) });
  for (const plan of [withOther, alone]) {
    await paintDays(ana, plan, 5);
    await paintDays(ben, plan, 4);
  }
  await paintDays(chloe, withOther, 4, 5);
  await paintDays(chloe, alone, 4);
  app.clock.advance(6 * HOUR);
  await app.jobs.drain();
  expect((await ana.must.get(withOther.path)).startDate).toBe('2027-03-05');
  expect(await ana.must.get(alone.path)).toMatchObject({ state: 'polling', quorum: null });
});
