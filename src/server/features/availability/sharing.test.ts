import { describe, expect } from 'vitest';
import { test } from '#test/harness/api-test.ts';
import { availabilityOf, befriend, importBusy, outline } from '#test/harness/people.ts';

const TUESDAY = ['2027-03-02', '2027-03-03'];
const WORK = [
  ['2027-03-02T07:30:00Z', '2027-03-02T10:30:00Z'],
  ['2027-03-02T12:10:00Z', '2027-03-02T13:20:00Z'],
];
const share = (owner, friend, sharing) => owner.must.put(`/api/friends/${friend.id}`, { sharing });
const mark = (person, slot, status, note) =>
  person.must.put('/api/availability/slots', { date: TUESDAY[0], slot, status, note });

describe('a friend', () => {
  test("sees exact times by default, with slots in the owner's zone", async ({ ana, ben }) => {
    await befriend(ana, ben);
    await importBusy(ana, WORK);
    const { body } = await availabilityOf(ben, ana, ...TUESDAY);
    expect(outline(body)).toEqual([
      ...['00:00 unavailable', '07:00 available', '07:30 busy', '10:30 available'],
      ...['12:10 busy', '13:20 available', '22:00 unavailable'],
    ]);
    expect(body.timeZone).toBe('Europe/Paris');
    expect(body.slots.map(({ slot, status }) => `${slot} ${status}`)).toEqual([
      'morning busy',
      'afternoon tentative',
      'evening available',
    ]);
    expect(body.slots[0]).toMatchObject({
      date: '2027-03-02',
      start: '2027-03-02T07:00:00Z',
      end: '2027-03-02T11:00:00Z',
    });
  });

  test('at the slots level sees whole slots, however narrowly they ask', async ({ ana, ben }) => {
    await befriend(ana, ben);
    await importBusy(ana, WORK);
    await share(ana, ben, 'slots');
    expect(outline((await availabilityOf(ben, ana, ...TUESDAY)).body)).toEqual([
      ...['00:00 unavailable', '07:00 busy', '11:00 tentative', '17:00 available', '22:00 unavailable'],
    ]);
    expect(outline((await availabilityOf(ben, ana, ...WORK[1])).body)).toEqual(['12:10 tentative']);
  });

  test('who is shown nothing gets the same bytes as for someone with no data', async ({ ana, ben }) => {
    await befriend(ana, ben);
    const range = { from: '2027-03-02T00:00:00Z', to: '2027-03-05T00:00:00Z' };
    const everyRead = async () => [
      (await availabilityOf(ben, ana, ...TUESDAY)).text,
      (await ben.get(`/api/availability?${new URLSearchParams(range)}`)).text,
      (await ben.post('/api/suggestions', { ...range, userIds: [ana.id], minutes: 60 })).text,
    ];
    const withNoData = await everyRead();
    expect(JSON.parse(withNoData[0])).toMatchObject({
      timeZone: 'America/Montreal',
      intervals: [{ status: 'unknown' }],
      slots: [],
    });

    await importBusy(ana, WORK);
    await mark(ana, 'evening', 'available', 'Come over');
    for (const [index, text] of (await everyRead()).entries()) expect(text).not.toBe(withNoData[index]);
    await share(ana, ben, 'nothing');
    await ana.must.put('/api/user/settings', { timeZone: 'Asia/Tokyo' });
    expect(await everyRead()).toEqual(withNoData);
  });

  test('sees from today to twelve months ahead, while the owner sees their past too', async ({ ana, ben }) => {
    await befriend(ana, ben);
    await importBusy(ana, [['2027-02-26T00:00:00Z', '2028-06-01T00:00:00Z', 'unavailable']], {
      to: '2028-06-01T00:00:00Z',
    });
    const range = ['2027-02-27', '2028-03-20'];
    const { body } = await availabilityOf(ben, ana, ...range);
    expect(body.intervals.map(({ start, status }) => [start, status])).toEqual([
      ['2027-02-27T00:00:00Z', 'unknown'],
      ['2027-02-28T23:00:00Z', 'unavailable'],
      ['2028-03-01T23:00:00Z', 'unknown'],
    ]);
    expect([body.slots[0].date, body.slots.at(-1).date]).toEqual(['2027-03-01', '2028-03-01']);
    expect((await availabilityOf(ana, ana, ...range)).body.intervals[0].status).toBe('unavailable');
  });

  test('reads a note, but not that the slot was set by hand', async ({ ana, ben }) => {
    await befriend(ana, ben);
    await share(ana, ben, 'slots');
    await mark(ana, 'evening', 'available', '<b>Film?</b>');
    const evening = (await availabilityOf(ben, ana, ...TUESDAY)).body.slots.at(-1);
    expect(evening).toMatchObject({ status: 'available', note: '<b>Film?</b>' });
    expect(evening).not.toHaveProperty('mark');
  });
});

test('a stranger, an asker, a former friend and an id that does not exist get one refusal', async ({
  app,
  ana,
  ben,
  chloe,
}) => {
  const dev = await app.signUp('Dev');
  await ana.must.post('/api/friend-requests', { userId: chloe.id });
  await befriend(ana, dev);
  await dev.must.delete(`/api/friends/${ana.id}`);
  const question = { from: '2027-03-02T00:00:00Z', to: '2027-03-03T00:00:00Z', minutes: 60, userIds: [] };
  for (const other of [ben, chloe, dev, { id: 'nobody' }]) {
    const replies = [
      await availabilityOf(ana, other, ...TUESDAY),
      await ana.post('/api/suggestions', { ...question, userIds: [other.id] }),
      await ana.post('/api/suggestions', { ...question, optionalUserIds: [other.id] }),
    ];
    for (const { status, body } of replies) {
      expect([status, body.message]).toEqual([403, 'Not authorized to access friend availability data']);
    }
  }
});

test.for([
  ['2027-03-03', '2027-03-02', 'La fin doit venir après le début.'],
  ['2027-03-02', '2027-03-02', 'La fin doit venir après le début.'],
  ['2027-03-02', '2999-01-01', 'Choisis une période de 400 jours au maximum.'],
  ['2027-03-02', 'Tomorrow', 'Écris une date et une heure comme 2027-03-14T19:00:00Z.'],
])("the range from %s to %s is refused in the asker's language", async ([from, to, message], { ana }) => {
  await ana.must.put('/api/user/settings', { language: 'French' });
  const { status, body } = await availabilityOf(ana, ana, from, to);
  expect([status, body.fields]).toEqual([400, { to: message }]);
});
