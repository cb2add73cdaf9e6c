import { expect } from 'vitest';
import { DAY } from '#core/time/instant.ts';
import { forget } from '#server/features/plans/memo.ts';
import { groupChat, pick, say } from '#test/harness/chat.ts';
import { PASSWORD } from '#test/harness/people.ts';
import { answerAsGuest, askWhere, host, openToGuests, poll, rsvp, SUNDAYS, takeNews } from '#test/harness/plans.ts';
import { test } from '#test/harness/push-test.ts';
import { connect } from '#test/harness/socket.ts';

const ASKED = 'Vote on the place for “Dinner”, or suggest one.';

const tallyOf = ({ placePoll }) => placePoll?.choices.map(({ text, count }) => `${text} ${count}`).join(', ');
const refusalOf = async (reply) => `${(await reply).status} ${(await reply).body.code}`;
const add = (person, where, choice) => pick(person, where, choice, { isNew: true });
const settle = (person, { path }, choice) => person.post(`${path}/settle`, { choice });
const awaits = async (person) => (await person.must.get('/api/events')).map((plan) => plan.awaitsMyPlaceVote === true);

/** Makes the next read come from the tables, as on another node. */
async function forgetPlans({ ctx }) {
  for (const row of await ctx.db.selectFrom('events').select(['id', 'revision']).execute()) forget(row);
}

async function openWithGuests(hosting, plan) {
  const link = await openToGuests(hosting, plan);
  return { link, byLink: { path: `${link}/place-poll` } };
}

test('members and guests are asked and vote, and the host’s choice is a change of place', async ({
  app,
  service,
  ana,
  ben,
  chloe,
}) => {
  const dinner = await host(ana, [ben, chloe]);
  await Promise.all([rsvp(ben, dinner, 'accepted'), rsvp(chloe, dinner, 'declined')]);
  const { link, byLink } = await openWithGuests(ana, dinner);
  const sam = await answerAsGuest(app, link, 'Sam');
  const phone = service.openBrowser((await sam.must.get(`${link}/hearing`)).pushKey);
  await sam.must.put(`${link}/hearing/push`, phone.subscription);
  const pushed = () => app.jobs.drain().then(() => phone.take().map(({ body }) => body));
  await pushed();

  const where = await askWhere(ana, dinner, ['Pizza', 'Sushi']);
  expect([await takeNews(ben), await takeNews(chloe), await pushed()]).toEqual([[ASKED], [], [ASKED]]);
  expect([await awaits(ben), await awaits(chloe)]).toEqual([[true], [false]]);
  await add(sam, byLink, 'Chez Léon');
  await add(ben, where, 'chez léon');
  await forgetPlans(app);
  expect(await awaits(ben)).toEqual([false]);
  expect(JSON.stringify(await ben.must.get('/api/notifications'))).not.toContain('place_poll');
  const seenBy = async (person, path) => (await person.must.get(path)).placePoll.choices.at(-1);
  expect(await seenBy(sam, link)).toMatchObject({
    count: 2,
    isPicked: true,
    voters: [{ name: 'Ben', imageUrl: null }],
  });
  expect((await seenBy(ana, dinner.path)).voters.map(({ name }) => name).sort()).toEqual(['Ben Test', 'Sam']);

  expect(await refusalOf(settle(ben, where, 'Pizza'))).toBe('403 host_only');
  for (const _ of [1, 2]) expect((await settle(ana, where, 'CHEZ LÉON')).body.location).toBe('Chez Léon');
  expect(await takeNews(ben)).toEqual(['Ana changed the details of “Dinner”.']);
  expect(await pushed()).toEqual([expect.stringContaining('Where: Chez Léon')]);
  expect((await ben.get(`${dinner.path}/calendar.ics`)).text).toContain('LOCATION:Chez Léon');
  for (const late of [pick(sam, byLink, 'Pizza'), settle(ana, where, 'Pizza')])
    expect(await refusalOf(late)).toBe('409 place_poll_over');
  expect(await app.ctx.db.selectFrom('placeBallots').selectAll().execute()).toEqual([]);
});

test('a guest has one vote through a merge and a sign-in, and none once removed', async ({ app, ana, ben }) => {
  const dinner = await host(ana, [ben]);
  const { link, byLink } = await openWithGuests(ana, dinner);
  const where = await askWhere(ana, dinner, ['Pizza', 'Sushi']);
  const [tom, thomas, troll, asBen] = await Promise.all(
    ['Tom', 'Thomas', 'Troll', 'Benny'].map((name) => answerAsGuest(app, link, name)),
  );
  const stored = () => forgetPlans(app).then(async () => tallyOf(await ana.must.get(dinner.path)));
  expect(await refusalOf(pick(app.visitor(), byLink, 'Pizza'))).toBe('409 answer_first');
  await Promise.all([pick(tom, byLink, 'Pizza'), pick(thomas, byLink, 'Sushi'), pick(asBen, byLink, 'Sushi')]);
  await add(troll, byLink, 'The moon');
  expect(await stored()).toBe('Pizza 1, Sushi 2, The moon 1');

  await ana.must.post(`${dinner.path}/guests/${thomas.id}/merge`, { intoId: tom.id });
  await ana.must.delete(`${dinner.path}/people/${troll.id}`);
  await asBen.must.post('/api/auth/login', { email: ben.email, password: PASSWORD });
  expect(await stored()).toBe('Pizza 1, Sushi 1');
  expect(tallyOf((await pick(ben, where, 'Pizza')).body)).toBe('Pizza 2, Sushi 0');
  expect((await ben.must.get('/api/account/export')).planAnswers).toMatchObject([{ placeVote: { picks: ['Pizza'] } }]);
});

test('it outlasts the vote on the date and other edits, but not a place typed by hand', async ({ ana, ben }) => {
  const dinner = await poll(ana, [ben], { location: 'Home' });
  await pick(ben, await askWhere(ana, dinner, ['Pizza', 'Sushi']), 'Sushi');
  await ana.must.post(`${dinner.path}/pick`, { optionId: dinner.options[0].id });
  expect(tallyOf(await ana.must.put(dinner.path, { title: 'Supper', location: 'Home' }))).toBe('Pizza 0, Sushi 1');
  expect(await ana.must.put(dinner.path, { location: 'The park' })).not.toHaveProperty('placePoll');
});

test('asking again undoes no vote, and posts the card only once, in a chat of the plan', async ({ ana, ben }) => {
  const [{ id, chat }, other] = [
    await groupChat(ana, ben),
    await ana.must.post('/api/groups', { name: 'Other', withLink: true }),
  ];
  const dinner = await host(ana, [], { conversationId: id });
  const elsewhere = ana.put(`${dinner.path}/place-poll`, { choices: ['A', 'B'], conversationId: other.id });
  expect(await refusalOf(elsewhere)).toBe('404 not_found');
  await say(ben, chat, 'Where?');
  await pick(ana, await askWhere(ana, dinner, ['Pizza', 'Sushi'], { conversationId: id }), 'Sushi');
  expect(tallyOf(await askWhere(ana, dinner, ['sushi', 'Thai'], { conversationId: id }))).toBe(
    'Pizza 0, Sushi 1, Thai 0',
  );
  expect((await ben.must.get(`${chat}/messages`)).messages.map(({ eventId }) => eventId)).toEqual([
    dinner.id,
    null,
    dinner.id,
  ]);
  await ana.must.delete(`${dinner.path}/place-poll`);
  await askWhere(ana, dinner, ['Pizza', 'Sushi'], { conversationId: id });
  expect((await ben.must.get(chat)).seq, 'a card that is last is not posted again').toBe(3);
});

test('a new title reaches every card of the plan, in any chat', async ({ ana, ben }) => {
  const { id, chat } = await groupChat(ana, ben);
  const [posted, apart] = [await host(ana, [], { conversationId: id }), await host(ana, [ben])];
  await say(ben, chat, 'Where?');
  await askWhere(ana, posted, ['Pizza', 'Sushi'], { conversationId: id });
  await askWhere(ana, apart, ['Pizza', 'Sushi'], await ana.must.post(`${apart.path}/chat`));
  for (const { path } of [posted, apart]) await ana.must.put(path, { title: 'Feast' });
  const countHits = async (q) => (await ben.must.get(`/api/messages/search?q=${q}`)).length;
  expect([await countHits('feast'), await countHits('dinner')]).toEqual([3, 0]);
});

test('someone who declines is no longer asked to vote, and the poll stays on their list', async ({ ana, ben }) => {
  const dinner = await host(ana, [ben]);
  await askWhere(ana, dinner);
  const kindsOfNews = async () => (await ben.must.get('/api/notifications')).notifications.map(({ kind }) => kind);
  expect(await kindsOfNews()).toContain('place_poll');
  await rsvp(ben, dinner, 'declined');
  expect(await kindsOfNews()).not.toContain('place_poll');
  expect([await awaits(ben), await ben.must.get('/api/events')]).toMatchObject([[false], [{ isChoosingPlace: true }]]);
});

test('a plan that is off or over has no poll, and a series keeps it while a date is left', async ({
  app,
  ana,
  ben,
}) => {
  const plans = [await host(ana, [ben]), await host(ana, []), await host(ana, [], SUNDAYS)];
  const [off, over, series] = await Promise.all(plans.map((plan) => askWhere(ana, plan)));
  expect(await ana.must.post(`${plans[0].path}/cancel`)).not.toHaveProperty('placePoll');
  expect(await refusalOf(pick(ben, off, 'Pizza'))).toBe('409 plan_cancelled');
  await ana.must.post('/api/auth/login', { email: ana.email, password: PASSWORD, stayConnected: true });
  app.clock.advance(10 * DAY);
  expect(await ana.must.get(plans[1].path)).not.toHaveProperty('placePoll');
  expect(await refusalOf(settle(ana, over, 'Pizza'))).toBe('409 plan_over');
  expect((await settle(ana, series, 'Pizza')).body.location).toBe('Pizza');
});

test('where answers are hidden, so are the votes on the place, and word of them', async ({ ana, ben, chloe }) => {
  const dinner = await poll(ana, [ben, chloe], { hidesAnswers: true });
  const where = await askWhere(ana, dinner, ['Pizza', 'Sushi']);
  const [before, socket] = [await chloe.must.get(dinner.path), await connect(chloe)];
  expect(tallyOf((await pick(ben, where, 'Pizza')).body)).toBe('Pizza 1, Sushi 0');
  expect([await chloe.must.get(dinner.path), await socket.take('refresh')]).toEqual([before, []]);
  expect(tallyOf(await ana.must.get(dinner.path))).toBe('Pizza 1, Sushi 0');
});

test('a place that someone whom I block has added is marked, for me alone', async ({ ana, ben, chloe }) => {
  const dinner = await host(ana, [ben, chloe]);
  await add(ben, await askWhere(ana, dinner, ['Pizza', 'Sushi']), 'Mine');
  await chloe.must.put(`/api/blocks/${ben.id}`);
  const marksOf = async (person) =>
    (await person.must.get(dinner.path)).placePoll.choices.map((one) => one.isFromBlocked);
  expect([await marksOf(chloe), await marksOf(ana)]).toEqual([
    [false, false, true],
    [false, false, false],
  ]);
});
