import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { befriend, importBusy, signInAgain } from '#test/harness/people.ts';
import { DINNER, eveningOf, host, rsvp, SUNDAYS, standingsIn, statusAt, takeNews } from '#test/harness/plans.ts';
import { connect } from '#test/harness/socket.ts';

const AT_DINNER = '2027-03-02T18:30:00Z';

test('the host is busy at once, accepting makes busy, maybe makes tentative, and declining frees', async ({
  ana,
  ben,
  chloe,
}) => {
  await Promise.all([importBusy(ana, []), importBusy(ben, [])]);
  const plan = await host(ana, [ben]);
  expect([await statusAt(ana, AT_DINNER), await statusAt(ben, AT_DINNER)]).toEqual(['busy', 'available']);
  expect(await takeNews(ben)).toEqual([
    expect.stringMatching(/^Ana invites you to “Dinner”, on Tuesday,? 2 March at 13:00\.$/),
  ]);
  const socket = await connect(ana);
  for (const [answer, status] of [
    ['accepted', 'busy'],
    ['maybe', 'tentative'],
    ['declined', 'available'],
  ]) {
    await rsvp(ben, plan, answer);
    expect([await statusAt(ben, AT_DINNER), await socket.take('availability_update')]).toEqual([
      status,
      [{ userId: ben.id }],
    ]);
  }
  expect([(await rsvp(ana, plan, 'declined')).body.code, (await rsvp(chloe, plan, 'accepted')).status]).toEqual([
    'host_always_comes',
    404,
  ]);
});

test.for([
  [{ startTime: '22:00', endTime: '02:00' }, ['02T21:00 03T01:00']],
  [{ startDate: '2027-03-27', endDate: '2027-03-27', startTime: '22:00', endTime: '02:00' }, ['27T21:00 28T01:00']],
  [{ endDate: '2027-03-03', startTime: '22:00', endTime: '02:00' }, ['02T21:00 03T01:00']],
  [{ endTime: undefined, timeZone: 'America/Montreal' }, ['03T00:00 03T02:00']],
  [{ endDate: '2027-03-03', startTime: null, endTime: null }, ['01T23:00 03T23:00']],
  [{ startTime: null, endTime: null, timeSlots: ['evening', 'morning'] }, ['02T07:00 02T11:00', '02T17:00 02T22:00']],
  [{ startTime: null, endTime: null, timeSlots: ['afternoon', 'evening'] }, ['02T11:00 02T22:00']],
])('a plan with %j takes %j', async ([details, expected], { ana }) => {
  const [{ parts }] = (await host(ana, [], details)).occurrences;
  expect(parts.map(({ start, end }) => `${start.slice(8, 16)} ${end.slice(8, 16)}`)).toEqual(expected);
});

test('bad input is refused beside its field, and a double tap makes one plan', async ({ ana, ben }) => {
  const faults = [
    [{ endDate: '2027-03-01' }, { endDate: 'The end must come after the start.' }],
    [{ endTime: '18:00' }, { endTime: 'The end must come after the start.' }],
    [{ isRecurring: true }, { daysOfWeek: expect.stringContaining('at least one day') }],
    [
      { startDate: '2027-03-28', endDate: '2027-03-28', startTime: '02:30' },
      { startTime: expect.stringContaining('clocks go forward') },
    ],
    [{ startDate: '2027-02-01', endDate: '2027-02-01' }, { startDate: 'This has already passed.' }],
    [{ ...SUNDAYS, endDate: '9999-01-01' }, { endDate: 'Choose a range of 740 days at most.' }],
    [{ inviteeIds: [ben.id] }, { inviteeIds: 'You can choose only your own friends.' }],
  ];
  for (const [fault, fields] of faults)
    expect((await ana.post('/api/events', { ...DINNER, ...fault })).body.fields).toEqual(fields);
  await Promise.all([1, 2].map(() => host(ana, [], { clientId: 'once' })));
  expect(await ana.must.get('/api/events')).toHaveLength(1);
});

test('an edit tells, a move asks again, and cancelling or deleting frees everyone and tells them', async ({
  ana,
  ben,
}) => {
  await importBusy(ben, []);
  const plan = await host(ana, [ben]);
  await rsvp(ben, plan, 'accepted');
  expect((await ben.put(plan.path, { title: 'Mine' })).body.code).toBe('host_only');
  expect(standingsIn(await ana.must.put(plan.path, { location: 'At mine', timing: DINNER }))).toEqual([
    'Ana accepted',
    'Ben accepted',
  ]);
  expect(await takeNews(ben)).toEqual(['Ana changed the details of “Dinner”.']);
  expect(standingsIn(await ana.must.put(plan.path, { timing: { ...DINNER, startTime: '19:15' } }))).toEqual([
    'Ana accepted',
    'Ben invited',
  ]);
  expect(await takeNews(ben)).toEqual([expect.stringContaining('13:15. Can you still come?')]);
  await rsvp(ben, plan, 'accepted');
  await ana.must.post(`${plan.path}/cancel`);
  expect([await statusAt(ben, AT_DINNER), await takeNews(ben), (await rsvp(ben, plan, 'maybe')).body.code]).toEqual([
    'available',
    ['Ana called off “Dinner”.'],
    'plan_cancelled',
  ]);

  const other = await host(ana, [ben], { title: 'Film' });
  await rsvp(ben, other, 'accepted');
  await ana.must.delete(other.path);
  expect([await statusAt(ben, AT_DINNER), await takeNews(ben), (await ben.get(other.path)).status]).toEqual([
    'available',
    ['Ana called off “Film”.'],
    404,
  ]);
});

test('capacity holds when everyone answers at once, and a freed seat goes to the first who waits', async ({
  app,
  ana,
}) => {
  const friends = await Promise.all(['Ben', 'Chloé', 'Dev', 'Eli', 'Farah'].map((name) => app.signUp(name)));
  const plan = await host(ana, friends, { capacity: 3 });
  const told = await Promise.all(friends.map(async (friend) => (await rsvp(friend, plan, 'accepted')).body.myStatus));
  expect(told.sort()).toEqual(['accepted', 'accepted', 'waiting', 'waiting', 'waiting']);
  const [, seated, , first, second] = (await ana.must.get(plan.path)).people.map(({ person }) =>
    friends.find(({ id }) => id === person.id),
  );
  expect(await statusAt(first, AT_DINNER)).toBe('unknown');
  await rsvp(seated, plan, 'declined');
  expect([await statusAt(first, AT_DINNER), await takeNews(first), await takeNews(second)]).toEqual([
    'busy',
    ['A place has come free for you at “Dinner”.'],
    [],
  ]);
});

test('a plus-one takes a seat, but never that of someone already seated', async ({ ana, ben, chloe }) => {
  const plan = await host(ana, [ben, chloe], { capacity: 4, maxPlusOnes: 2 });
  await rsvp(ben, plan, 'accepted', { plusOnes: 1 });
  expect((await rsvp(chloe, plan, 'accepted')).body.occurrences[0].going).toBe(4);
  expect((await rsvp(ben, plan, 'accepted', { plusOnes: 2 })).body.code).toBe('no_room');
  expect((await rsvp(ben, plan, 'accepted', { plusOnes: 3 })).body.fields).toEqual({
    plusOnes: 'You can bring 2 people at most.',
  });
});

test('after the deadline, one can only drop out', async ({ app, ana, ben, chloe }) => {
  const plan = await host(ana, [ben, chloe], { deadline: '2027-03-01T08:00:00Z' });
  await rsvp(ben, plan, 'accepted');
  app.clock.advance(HOUR);
  expect([(await rsvp(chloe, plan, 'accepted')).body.code, (await rsvp(ben, plan, 'declined')).status]).toEqual([
    'deadline_passed',
    200,
  ]);
});

test("after a series' deadline, one can drop out of a single date, and answer for a date that moves", async ({
  app,
  ana,
  ben,
}) => {
  const plan = await host(ana, [ben], { ...SUNDAYS, deadline: '2027-03-01T08:00:00Z' });
  await rsvp(ben, plan, 'accepted', { date: '2027-03-07' });
  app.clock.advance(HOUR);
  expect((await rsvp(ben, plan, 'declined', { date: '2027-03-07' })).body.myStatus).toBe('declined');
  await ana.must.put(`${plan.path}/dates/2027-03-21`, {
    moveTo: { startDate: '2027-03-22', endDate: '2027-03-22', startTime: '21:00' },
  });
  expect((await rsvp(ben, plan, 'accepted', { date: '2027-03-21' })).body.myStatus).toBe('accepted');
});

test('one thing to bring goes to one person, and comes free when they leave', async ({ ana, ben, chloe }) => {
  const { path, items } = await host(ana, [ben, chloe], { items: ['Wine'] });
  const claims = await Promise.all(
    [ben, chloe].map((person) => person.put(`${path}/items/${items[0].id}`, { isClaimed: true })),
  );
  expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
  const [{ claimedBy }] = (await ben.must.post(`${path}/items`, { name: 'wine' })).items;
  await ana.must.delete(`${path}/people/${claimedBy}`);
  expect((await ana.must.get(path)).items).toMatchObject([{ name: 'Wine', claimedBy: null }]);
});

test('a series keeps its wall time, and one date can be answered, skipped or moved alone', async ({ ana, ben }) => {
  await importBusy(ben, []);
  const plan = await host(ana, [ben], SUNDAYS);
  const hisDates = async () =>
    (await ben.must.get(plan.path)).occurrences.map(
      ({ start, myStatus, isSkipped }) => `${start.slice(8, 16)} ${isSkipped ? 'skipped' : myStatus}`,
    );
  await rsvp(ben, plan, 'accepted');
  await rsvp(ben, plan, 'declined', { date: '2027-03-07' });
  await ana.must.put(`${plan.path}/dates/2027-03-14`, { isSkipped: true });
  await ana.must.put(`${plan.path}/dates/2027-03-21`, {
    moveTo: { startDate: '2027-03-22', endDate: '2027-03-22', startTime: '21:00' },
  });
  await ana.must.put(plan.path, { timing: { ...SUNDAYS, endDate: '2027-04-04' } });
  expect(await hisDates()).toEqual([
    '07T19:00 declined',
    '14T19:00 skipped',
    '22T20:00 invited',
    '28T18:00 accepted',
    '04T18:00 accepted',
  ]);
  const statuses = await Promise.all(
    ['07T19', '14T19', '28T18'].map((time) => statusAt(ben, `2027-03-${time}:00:00Z`)),
  );
  expect(statuses).toEqual(['available', 'available', 'busy']);
  expect((await rsvp(ben, plan, 'accepted', { date: '2027-03-08' })).body.fields).toEqual({
    date: 'This plan doesn’t take place on that date.',
  });
});

test('reminders come once for each date, each under its own preference', async ({ app, ana, ben, chloe }) => {
  const [his, hers] = [await signInAgain(ben), await signInAgain(chloe)];
  const plans = [await host(ana, [his, hers]), await host(ana, [his, hers], SUNDAYS)];
  for (const plan of plans) await rsvp(his, plan, 'accepted');
  await rsvp(hers, plans[1], 'maybe');
  await hers.must.put('/api/notifications/preferences', { recurringEvents: false });
  async function newsAt(time) {
    app.clock.advance(Date.parse(`2027-03-${time}Z`) - app.clock.now());
    await app.jobs.drain();
    return [await takeNews(his), await takeNews(hers)];
  }
  await newsAt('01T08:00');
  expect(await newsAt('01T18:01')).toEqual([[], ['You haven’t answered “Dinner” yet.']]);
  expect(await newsAt('02T16:01')).toEqual([[expect.stringMatching(/Dinner.*13:00/)], []]);
  expect(await newsAt('02T17:00')).toEqual([[], []]);
  expect(await newsAt('07T17:01')).toEqual([[expect.stringMatching(/Call.*7 March at 14:00/)], []]);
  expect(await newsAt('14T17:01')).toEqual([[expect.stringMatching(/Call.*14 March at 15:00/)], []]);
});

test("a later calendar entry is a clash that only its owner hears of, once; the plan's own copy is none", async ({
  app,
  ana,
  chloe,
}) => {
  const work = ['2027-03-02T08:00:00Z', '2027-03-02T18:00:00Z'];
  await importBusy(chloe, [work]);
  const plan = await host(ana, [chloe]);
  await rsvp(chloe, plan, 'accepted');
  const hostsView = await ana.must.get(plan.path);
  async function afterSync(...busy) {
    await importBusy(chloe, [work, ...busy]);
    await app.jobs.drain();
    return [(await chloe.must.get(plan.path)).occurrences[0].hasClash, (await takeNews(chloe)).length];
  }
  const dentist = ['2027-03-02T19:30:00Z', '2027-03-02T20:30:00Z'];
  expect(await afterSync(Object.values(eveningOf(2)))).toEqual([false, 0]);
  expect(await afterSync(dentist)).toEqual([true, 1]);
  expect(await afterSync(dentist, Object.values(eveningOf(5)))).toEqual([true, 0]);
  expect(await ana.must.get(plan.path)).toEqual(hostsView);
});

test('posted in a chat, it invites the members, is a card there, and its own chat follows its participants', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const { id: conversationId, chat, group } = await groupChat(ana, ben);
  const { id, people } = await ben.must.post('/api/events', { ...DINNER, conversationId });
  expect([people.length, (await ana.must.get(chat)).lastMessage]).toMatchObject([
    2,
    { eventId: id, content: 'Dinner' },
  ]);
  const path = `/api/events/${id}`;
  const outsider = await app.signUp('Dev');
  await befriend(ben, outsider);
  await ben.must.post(`${path}/people`, { inviteeIds: [outsider.id] });
  const ownChat = `/api/conversations/${(await ana.must.post(`${path}/chat`)).conversationId}`;
  expect((await chloe.post(`${path}/join`)).status).toBe(404);
  await befriend(ana, chloe);
  await ana.must.post(`${group}/members`, { memberIds: [chloe.id] });
  const mine = (await chloe.must.post(`${path}/join`)).people.find(({ isMe }) => isMe);
  expect(await chloe.must.get(ownChat)).toMatchObject({ kind: 'event', eventId: id, name: 'Dinner', memberCount: 4 });
  await chloe.must.delete(`${path}/people/${mine.id}`);
  expect((await chloe.get(ownChat)).status).toBe(404);
  await ben.must.delete(path);
  expect((await ana.get(ownChat)).status).toBe(404);
});

test('a block stops new invitations; in a plan that both are in, the blocker is warned and never notified', async ({
  ana,
  ben,
  chloe,
}) => {
  const { id: conversationId } = await groupChat(ana, ben, chloe);
  const hostByBen = () => ben.must.post('/api/events', { ...DINNER, conversationId });
  const path = `/api/events/${(await hostByBen()).id}`;
  await chloe.must.put(`/api/blocks/${ben.id}`);
  await ben.must.put(path, { title: 'Look at me' });
  const later = await hostByBen();
  expect([await takeNews(chloe), (await chloe.post(`/api/events/${later.id}/join`)).status]).toEqual([[], 404]);
  expect([(await chloe.must.get(path)).hasBlockedPerson, (await ben.must.get(path)).hasBlockedPerson]).toEqual([
    true,
    false,
  ]);
});

test('an answer for a moved date does not come back when a series drops that date and regains it', async ({
  ana,
  ben,
}) => {
  const plan = await host(ana, [ben], SUNDAYS);
  const date = '2027-03-21';
  await rsvp(ben, plan, 'accepted');
  await ana.must.put(`${plan.path}/dates/${date}`, { moveTo: { startDate: date, endDate: date, startTime: '10:00' } });
  await rsvp(ben, plan, 'declined', { date });
  for (const endDate of ['2027-03-14', SUNDAYS.endDate])
    await ana.must.put(plan.path, { timing: { ...SUNDAYS, endDate } });
  expect(await statusAt(ben, '2027-03-21T19:30:00Z')).toBe('busy');
});
