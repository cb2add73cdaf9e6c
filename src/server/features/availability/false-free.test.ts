import { describe, expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { groupChat } from '#test/harness/chat.ts';
import { availabilityOf, befriend, importBusy, outline } from '#test/harness/people.ts';

const HOURS = { usualHours: Array(7).fill({ from: '08:00', to: '23:00' }) };
const NIGHT = { id: 'night', name: 'Night', from: '21:00', to: '07:00', restMinutes: 8 * 60 };

/** From Thursday 4 March, so the first weekend is worked and the second falls on the next two nights. */
const fourNights = (shift = NIGHT) => ({
  shifts: [shift],
  cycle: { firstDate: '2027-03-04', lastDate: null, days: [...Array(4).fill('night'), ...Array(4).fill(null)] },
  stamps: [],
});

const share = (owner, viewer, sharing) =>
  befriend(owner, viewer).then(() => owner.must.put(`/api/friends/${viewer.id}`, { sharing }));
const dayOf = async (viewer, owner, date) =>
  (await availabilityOf(viewer, owner, `${date}T00:00:00+01:00`.replace('+', '%2B'), `${date}T23:00:00Z`)).body;
const suggest = (asker, other, question) =>
  asker.must.post('/api/suggestions', { userIds: [other.id], minutes: 120, ...question });
const statusOf = ({ people }, { id }) => people.find(({ userId }) => userId === id);
const markSlot = (person, mark) =>
  person.must.put('/api/availability/slots', { date: '2027-03-02', slot: 'afternoon', ...mark });
const MEETING = ['2027-03-02T13:00:00Z', '2027-03-02T15:00:00Z'];

describe('a rota', () => {
  test('rules out, for a friend who sees slots, every slot with a shift or rest in it', async ({ ana, chloe }) => {
    await share(ana, chloe, 'slots');
    await Promise.all([ana.must.put('/api/routine/rota', fourNights()), ana.must.put('/api/routine/hours', HOURS)]);
    await chloe.must.put('/api/routine/hours', HOURS);
    const statuses = async (viewer) => (await dayOf(viewer, ana, '2027-03-06')).slots.map(({ status }) => status);
    expect(await statuses(chloe)).toEqual(['unavailable', 'unavailable', 'busy']);
    expect(await statuses(ana)).toEqual(['unavailable', 'tentative', 'tentative']);
    const worked = await suggest(chloe, ana, { from: '2027-03-01', to: '2027-03-08', kind: 'weekends' });
    expect(worked.suggestions).toEqual([]);

    await markSlot(ana, { date: '2027-03-06', slot: 'evening', status: 'available' });
    expect(await statuses(chloe)).toEqual(['unavailable', 'unavailable', 'available']);
  });

  test('shows a night shift as busy to its end, and a calendar’s night as unavailable', async ({ ana }) => {
    await ana.must.put('/api/routine/rota', fourNights());
    await importBusy(ana, [['2027-03-03T20:00:00Z', '2027-03-04T06:00:00Z']]);
    expect(outline((await availabilityOf(ana, ana, '2027-03-03T19:00:00Z', '2027-03-05T15:00:00Z')).body)).toEqual([
      ...['19:00 available', '20:00 busy', '22:00 unavailable', '07:00 available'],
      ...['20:00 busy', '06:00 unavailable', '14:00 available'],
    ]);
  });

  test('that lies wholly between slots is still kept from a friend who sees slots', async ({ ana, ben }) => {
    await share(ana, ben, 'slots');
    await ana.must.put('/api/routine/rota', fourNights({ ...NIGHT, from: '23:30', to: '06:00', restMinutes: 0 }));
    const { body } = await availabilityOf(ben, ana, '2027-03-04T20:00:00Z', '2027-03-05T09:00:00Z');
    expect(outline(body)).toEqual(['20:00 unknown', '22:00 unavailable', '07:00 unknown']);
  });

  test.for([
    ['exact', '2027-03-01', '2027-03-13'],
    ['slots', '2027-03-01', '2027-03-13'],
    ['exact', '2027-03-09', '2027-03-12'],
  ])('alone, seen at %s from %s, gets no suggestion in its owner’s night', async ([level, from, to], { ana, ben }) => {
    await share(ana, ben, level);
    await ana.must.put('/api/routine/rota', fourNights());
    await ben.must.put('/api/routine/hours', HOURS);
    const { suggestions, closest } = await suggest(ben, ana, { from, to, kind: 'evenings' });
    expect(suggestions).toEqual([]);
    expect(statusOf(closest[0], ana)).toMatchObject({ status: 'unavailable', timeZone: 'Europe/Paris' });
    const anyTime = (await suggest(ben, ana, { from, to })).suggestions;
    expect(anyTime.length).toBeGreaterThan(2);
    expect(anyTime.filter(({ start, end }) => start.slice(11) < '07' || end.slice(11) > '22:00:00Z')).toEqual([]);
  });

  test.for([
    ['exact', '21:00'],
    ['exact', '23:30'],
    ['slots', '21:00'],
  ])('seen at %s, with a Saturday night from %s, rules out a whole weekend', async ([level, from], { ana, chloe }) => {
    await share(ana, chloe, level);
    for (const person of [ana, chloe]) await person.must.put('/api/routine/hours', HOURS);
    const stamps = [{ date: '2027-03-06', shiftId: 'night' }];
    await ana.must.put('/api/routine/rota', { shifts: [{ ...NIGHT, from, restMinutes: 0 }], cycle: null, stamps });
    const { suggestions } = await suggest(chloe, ana, { from: '2027-03-01', to: '2027-03-15', kind: 'whole_weekend' });
    expect(suggestions.map(({ start }) => start)).toEqual(['2027-03-13T08:00:00Z']);

    const trip = await chloe.must.post('/api/ideas', {
      category: 'others',
      outing: 'trip',
      title: 'Sea',
      minPeople: 2,
    });
    await ana.must.put(`/api/ideas/${trip.id}/interest`, { interest: 'want' });
    expect(await chloe.must.get('/api/ideas/matches')).toMatchObject([{ start: '2027-03-13T08:00:00Z' }]);

    const options = [
      { start: '2027-03-06T11:00:00Z', end: '2027-03-07T07:00:00Z' },
      { start: '2027-03-20T11:00:00Z', end: '2027-03-21T07:00:00Z' },
    ];
    const poll = await ana.must.post('/api/polls', { title: 'Away', options });
    expect(poll.options.map(({ myHint }) => myHint)).toEqual(['busy', 'available']);
  });

  test('that is hidden tells no zone, and so no night', async ({ ana, ben, chloe }) => {
    await Promise.all([share(ana, ben, 'nothing'), befriend(chloe, ben)]);
    await ana.must.put('/api/routine/rota', fourNights());
    const question = { from: '2027-03-09', to: '2027-03-12', kind: 'evenings' };
    const asText = async (other) => JSON.stringify(await suggest(ben, other, question)).replaceAll(other.id, 'them');
    expect(await asText(ana)).toBe(await asText(chloe));
    expect((await suggest(ben, ana, question)).suggestions).not.toEqual([]);
  });
});

test('a partly free slot says so, and ranks below a free one that more optional people miss', async ({
  app,
  ana,
  chloe,
}) => {
  const dev = await app.signUp('Dev');
  await Promise.all([share(ana, chloe, 'slots'), befriend(dev, chloe)]);
  await importBusy(ana, [MEETING]);
  await importBusy(chloe, []);
  await importBusy(dev, [['2027-03-02T17:00:00Z', '2027-03-02T22:00:00Z']]);
  await markSlot(ana, { slot: 'morning', status: 'tentative' });
  const { slots } = await dayOf(chloe, ana, '2027-03-02');
  expect(slots.map(({ status, isPartlyFree }) => [status, isPartlyFree])).toEqual([
    ['tentative', undefined],
    ['tentative', true],
    ['available', undefined],
  ]);
  const question = { from: '2027-03-02T11:00:00Z', to: '2027-03-03', optionalUserIds: [dev.id] };
  const { suggestions } = await suggest(chloe, ana, question);
  expect(suggestions[0].start).toBe('2027-03-02T17:00:00Z');
  expect(statusOf(suggestions.at(-1), ana)).toMatchObject({ status: 'tentative', isPartlyFree: true });
});

describe('a note', () => {
  test.for([{}, { status: null }])(
    'sent with %j stands alone, and the meeting stays busy',
    async (body, { ana, chloe }) => {
      await befriend(ana, chloe);
      await importBusy(ana, [MEETING]);
      const before = await dayOf(chloe, ana, '2027-03-02');
      expect(await markSlot(ana, { ...body, note: 'Coffee?' })).toMatchObject({ note: 'Coffee?', isPartlyFree: true });
      const after = await dayOf(chloe, ana, '2027-03-02');
      expect(after.intervals).toEqual(before.intervals);
      expect(after.slots[1]).toEqual({ ...before.slots[1], note: 'Coffee?' });
      await markSlot(ana, body);
      expect(await dayOf(chloe, ana, '2027-03-02')).toEqual(before);
    },
  );

  test('is shown where nothing else is known, to friends alone', async ({ ana, ben, chloe }) => {
    const { chat } = await groupChat(chloe, ana, ben);
    await ana.must.put(chat, { sharing: 'exact' });
    const before = await dayOf(ben, ana, '2027-03-02');
    await markSlot(ana, { note: 'Coffee?' });
    expect((await dayOf(chloe, ana, '2027-03-02')).slots[1]).toMatchObject({ status: 'unknown', note: 'Coffee?' });
    expect(await dayOf(ben, ana, '2027-03-02')).toEqual(before);
  });

  test('added under a holiday is shown, and leaves the mark that the holiday covers', async ({ ana }) => {
    await markSlot(ana, { status: 'busy' });
    const days = { firstDate: '2027-03-02', lastDate: '2027-03-03', status: 'unavailable' };
    const holiday = await ana.must.post('/api/availability/ranges', days);
    expect(await markSlot(ana, { note: 'Coffee?' })).toMatchObject({ status: 'unavailable', note: 'Coffee?' });
    await ana.must.delete(`/api/availability/ranges/${holiday.id}`);
    expect((await dayOf(ana, ana, '2027-03-02')).slots[1]).toMatchObject({ status: 'busy', note: 'Coffee?' });
  });

  test('outlives a change of status only when asked to, and goes when many slots are cleared', async ({ ana }) => {
    await importBusy(ana, []);
    await markSlot(ana, { note: 'Coffee?' });
    expect(await markSlot(ana, { status: 'busy', keepsNote: true })).toMatchObject({ status: 'busy', note: 'Coffee?' });
    expect((await markSlot(ana, { status: 'busy' })).note).toBeUndefined();
    const slots = [{ date: '2027-03-02', slot: 'afternoon' }];
    await ana.must.put('/api/availability/slots/many', { slots, status: null, note: 'Typed, then cleared' });
    expect((await dayOf(ana, ana, '2027-03-02')).notes).toBeUndefined();
  });

  test('added to a mark of free does not hide what was booked since', async ({ ana }) => {
    await markSlot(ana, { status: 'available' });
    await importBusy(ana, [MEETING]);
    expect(await markSlot(ana, { note: 'Coffee?' })).toMatchObject({ mark: 'available', isPartlyFree: true });
  });

  test.for([
    ['exact', '2027-03-01T09:20:00Z'],
    ['slots', '2027-03-01T11:00:00Z'],
  ])(
    'of "free until" reaches the list of friends at %s, as precisely as they see',
    async ([level, end], { ana, chloe }) => {
      await share(ana, chloe, level);
      await ana.must.put('/api/availability/free-until', { until: '2027-03-01T09:20:00Z', note: 'Coffee?' });
      const { people } = await chloe.must.get('/api/availability?from=2027-03-01&to=2027-03-02');
      expect(people[1].notes).toEqual([{ start: '2027-03-01T07:00:00Z', end, note: 'Coffee?' }]);
    },
  );

  test('of a holiday is not the slot’s own, and goes with the holiday', async ({ ana }) => {
    await markSlot(ana, { status: 'available', note: 'Coffee?' });
    const days = { firstDate: '2027-03-02', lastDate: '2027-03-03', status: 'unavailable', note: 'Skiing' };
    const holiday = await ana.must.post('/api/availability/ranges', days);
    const own = async () =>
      (await dayOf(ana, ana, '2027-03-02')).slots.map(({ note, ownNote, mark }) => [note, ownNote, mark]);
    expect(await own()).toEqual(Array(3).fill(['Skiing', undefined, undefined]));
    await ana.must.delete(`/api/availability/ranges/${holiday.id}`);
    expect((await own()).flat().filter(Boolean)).toEqual(['Coffee?', 'Coffee?', 'available']);
  });
});

test('my mark tells me, and nobody else, what is beneath it', async ({ ana, chloe }) => {
  await befriend(ana, chloe);
  await importBusy(ana, [MEETING]);
  const { beneath } = await markSlot(ana, { status: 'available' });
  expect(outline({ intervals: beneath })).toEqual(['11:00 available', '13:00 busy', '15:00 available']);
  expect(Object.keys((await dayOf(chloe, ana, '2027-03-02')).slots[1])).toEqual([
    'date',
    'slot',
    'start',
    'end',
    'status',
  ]);
});

describe('undo', () => {
  const FREE = { status: 'available', undoId: 'once' };
  const undo = (person) => person.must.delete('/api/availability/slot-changes/once');
  const afternoonOf = async (person) => (await dayOf(person, person, '2027-03-02')).slots[1];

  test('brings back a mark with what showed through it, after a retry and when sent twice', async ({ ana }) => {
    await markSlot(ana, { status: 'available', note: 'Coffee?' });
    await importBusy(ana, [MEETING]);
    const before = await afternoonOf(ana);
    await markSlot(ana, FREE);
    expect((await markSlot(ana, FREE)).status).toBe('available');
    await Promise.all([undo(ana), undo(ana)]);
    expect(await afternoonOf(ana)).toEqual(before);
    expect(before).toMatchObject({ isPartlyFree: true, note: 'Coffee?' });
  });

  test('brings back a mark that was cleared, with what showed through it', async ({ ana }) => {
    await markSlot(ana, { status: 'available' });
    await importBusy(ana, [MEETING]);
    const before = await afternoonOf(ana);
    for (const _try of [1, 2]) await markSlot(ana, { status: null, undoId: 'once' });
    expect((await afternoonOf(ana)).mark).toBeUndefined();
    await undo(ana);
    expect(await afternoonOf(ana)).toEqual(before);
  });

  test('brings back a mark that a holiday was covering', async ({ ana }) => {
    await markSlot(ana, { status: 'busy' });
    const days = { firstDate: '2027-03-02', lastDate: '2027-03-03', status: 'unavailable' };
    const holiday = await ana.must.post('/api/availability/ranges', days);
    await markSlot(ana, FREE);
    await undo(ana);
    expect((await afternoonOf(ana)).status).toBe('unavailable');
    await ana.must.delete(`/api/availability/ranges/${holiday.id}`);
    expect((await afternoonOf(ana)).status).toBe('busy');
  });

  test('leaves alone a later change, and anyone else’s', async ({ ana, chloe }) => {
    await Promise.all([markSlot(ana, FREE), markSlot(chloe, FREE)]);
    await markSlot(ana, { status: 'busy' });
    await undo(ana);
    expect([(await afternoonOf(ana)).mark, (await afternoonOf(chloe)).mark]).toEqual(['busy', 'available']);
  });
});

test.for([
  ['the default hours', undefined, ['23:00 unknown', '07:00 available', '22:00 unknown']],
  [
    'usual hours',
    Array(7).fill({ from: '10:00', to: '20:00' }),
    ['23:00 unavailable', '09:00 available', '19:00 unavailable'],
  ],
  [
    'the default hours, on a weekday that has none',
    Array(7).fill(null),
    ['23:00 unavailable', '07:00 available', '22:00 unavailable'],
  ],
])('whole days marked free are free within %s', async ([, usualHours, expected], { ana, ben }) => {
  await befriend(ana, ben);
  await ana.must.put('/api/routine/hours', { usualHours });
  await ana.must.post('/api/availability/ranges', {
    firstDate: '2027-03-02',
    lastDate: '2027-03-04',
    status: 'available',
  });
  expect(outline(await dayOf(ben, ana, '2027-03-03'))).toEqual(expected);
  const evenings = await suggest(ben, ana, { from: '2027-03-02', to: '2027-03-04', kind: 'evenings' });
  expect(evenings.suggestions).toEqual([]);
});

describe('a mark of free hides nothing that it comes to lie over', () => {
  test('after a change of zone', async ({ ana }) => {
    await importBusy(ana, [
      ['2027-03-02T16:00:00Z', '2027-03-02T17:00:00Z'],
      ['2027-03-02T19:00:00Z', '2027-03-02T20:00:00Z'],
    ]);
    await ana.must.post('/api/availability/ranges', {
      from: '2027-03-02T20:00:00Z',
      to: '2027-03-02T21:00:00Z',
      status: 'busy',
    });
    await markSlot(ana, { status: 'available' });
    await ana.must.put('/api/user/settings', { timeZone: 'America/Halifax' });
    const { body } = await availabilityOf(ana, ana, '2027-03-02T16:00:00Z', '2027-03-02T22:00:00Z');
    expect(outline(body)).toEqual(['16:00 available', '19:00 busy', '21:00 available']);
  });

  test('after a change of usual hours', async ({ ana }) => {
    await ana.must.put('/api/routine/hours', { usualHours: Array(7).fill({ from: '15:00', to: '20:00' }) });
    await ana.must.put('/api/routine/rota', fourNights());
    await ana.must.post('/api/availability/ranges', {
      firstDate: '2027-03-05',
      lastDate: '2027-03-05',
      status: 'available',
    });
    await ana.must.put('/api/routine/hours', HOURS);
    expect(outline(await dayOf(ana, ana, '2027-03-05'))).toEqual([
      '23:00 busy',
      '06:00 unavailable',
      '14:00 available',
      '20:00 busy',
    ]);
  });
});

describe('the check of a plan’s times', () => {
  const times = [{ start: '2027-03-02T12:00:00Z', end: '2027-03-02T14:00:00Z' }];

  test('gives what I may see of each person, and leaves strangers out', async ({ app, ana, ben, chloe }) => {
    const stranger = await app.signUp('Dev');
    await Promise.all([befriend(ben, ana), share(chloe, ana, 'slots')]);
    for (const person of [ben, chloe, stranger]) await importBusy(person, [MEETING]);
    const userIds = [ben.id, chloe.id, stranger.id, 'nobody'];
    const { people } = await ana.must.post('/api/availability/during', { userIds, times });
    expect(people.map((person) => [person.userId, outline(person)])).toEqual([
      [ana.id, ['12:00 unknown']],
      [ben.id, ['12:00 unavailable', '13:00 busy']],
      [chloe.id, ['12:00 tentative']],
    ]);
  });

  test.for([
    [Array(121).fill(times[0])],
    [[...times, { start: '2029-03-02T12:00:00Z', end: '2029-03-02T14:00:00Z' }]],
    [[{ start: times[0].end, end: times[0].start }]],
    [[]],
  ])('refuses bad times %#, and names the field', async ([times], { ana }) => {
    const { status, text } = await ana.post('/api/availability/during', { userIds: [], times });
    expect([status, text]).toEqual([400, expect.stringContaining('"times')]);
  });
});
