import { expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { directChat, idOf } from '#test/harness/chat.ts';
import { DINNER, host, rsvp, SUNDAYS, standingsIn, statusAt } from '#test/harness/plans.ts';

const retime = (hosting, { path }, changes) => hosting.must.put(path, { timing: { ...SUNDAYS, ...changes } });
const markFree = (person, date) =>
  person.must.put('/api/availability/slots', { date, slot: 'evening', status: 'available' });

test.for([
  [{ endTime: '21:30' }, 'invited'],
  [{ daysOfWeek: [3, 7] }, 'invited'],
  [{ startDate: '2027-03-08' }, 'accepted'],
  [{ startDate: '2027-03-08', endDate: '2027-04-30' }, 'accepted'],
])('after %j, dates stay called off or moved, and who accepted is %s', async ([changes, standing], { ana, ben }) => {
  const plan = await host(ana, [ben], SUNDAYS);
  await rsvp(ben, plan, 'accepted');
  await ana.must.put(`${plan.path}/dates/2027-03-21`, { isSkipped: true });
  await ana.must.put(`${plan.path}/dates/2027-03-28`, { moveTo: { startDate: '2027-03-27', endDate: '2027-03-27' } });
  const changed = await retime(ana, plan, changes);
  expect(changed.occurrences.filter(({ isSkipped, isMoved }) => isSkipped || isMoved)).toMatchObject([
    { date: '2027-03-21', isSkipped: true },
    { date: '2027-03-28', isMoved: true },
  ]);
  expect(standingsIn(changed)).toContain(`Ben ${standing}`);
});

test('dates that a series gains show over an earlier "free" mark', async ({ ana, chloe }) => {
  const plan = await host(ana, [chloe], SUNDAYS);
  await rsvp(chloe, plan, 'accepted');
  for (const person of [ana, chloe]) await markFree(person, '2027-04-04');
  await retime(ana, plan, { endDate: '2027-04-30' });
  for (const person of [ana, chloe]) expect(await statusAt(person, '2027-04-04T18:30:00Z')).toBe('busy');
});

test.for([undefined, '2027-03-07'])(
  'a seat from the waiting list shows over an earlier "free" mark, when the date answered is %s',
  async (date, { ana, ben, chloe }) => {
    const plan = await host(ana, [ben, chloe], { ...SUNDAYS, capacity: 2 });
    for (const person of [ben, chloe]) await rsvp(person, plan, 'accepted', { date });
    await markFree(chloe, '2027-03-07');
    await rsvp(ben, plan, 'declined', { date });
    expect(await statusAt(chloe, '2027-03-07T19:30:00Z')).toBe('busy');
  },
);

test('an edit with its times outside `timing` or `moveTo` is refused, and so is a list that ends before it starts', async ({
  ana,
}) => {
  const { path } = await host(ana, [], SUNDAYS);
  const fieldsOf = async (reply) => Object.keys((await reply).body.fields ?? {});
  expect(await fieldsOf(ana.put(path, { title: 'Supper', startTime: '20:00' }))).toEqual(['startTime']);
  expect(await fieldsOf(ana.put(`${path}/dates/2027-03-28`, { startDate: '2027-03-27' }))).toEqual(['startDate']);
  expect(await fieldsOf(ana.get('/api/events?from=2027-05-01&to=2027-03-01'))).toEqual(['to']);
});

test('former friends can neither invite nor join through the chat that they had', async ({ ana, ben }) => {
  const conversationId = idOf(await directChat(ana, ben));
  const { id } = await ben.must.post('/api/events', { ...DINNER, conversationId, inviteeIds: [] });
  await ana.must.delete(`/api/friends/${ben.id}`);
  expect((await ben.post(`/api/events/${id}/people`, { inviteeIds: [ana.id] })).status).toBe(400);
  expect((await ana.post(`/api/events/${id}/join`)).status).toBe(404);
});
