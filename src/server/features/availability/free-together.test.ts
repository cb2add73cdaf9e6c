import { expect } from 'vitest';
import { MAX_TOLD_OF_ONE_FRIEND, SMALL_CIRCLE } from '#contract/notifications/free-together.ts';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { test as base } from '#test/harness/api-test.ts';
import { befriend, importBusy, signInAgain } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';
import { SETTLING_TIME } from './free-together-actions.ts';

const TUESDAY_EVENING = ['2027-03-02T17:00:00Z', '2027-03-02T22:00:00Z'];
const ON_TUESDAY = 'You’re both free on Tuesday 2 March at 18:00. Suggest something?';

const mark = (person, status = 'available', date = '2027-03-02', slot = 'evening') =>
  person.must.put('/api/availability/slots', { date, slot, status });

const test = base.extend({
  /** Lets time pass, and gives what a person then reads of this kind. Ana has an empty calendar, and is Ben's friend. */
  noticesOf: async ({ app, ana, ben }, use) => {
    await befriend(ana, ben);
    await ben.must.put('/api/user/settings', { timeZone: 'Europe/Paris' });
    await importBusy(ana, []);
    await use(async (person, delay = SETTLING_TIME + MINUTE) => {
      app.clock.advance(delay);
      await app.jobs.drain();
      const { notifications } = await person.must.get('/api/notifications');
      return notifications.filter(({ kind }) => ['free_together', 'availability_update'].includes(kind));
    });
  },
});

test('it names the time in the reader’s zone, clock and language, and leads to proposing it', async ({
  ana,
  ben,
  noticesOf,
}) => {
  await mark(ben);
  expect(await noticesOf(ana, SETTLING_TIME - MINUTE)).toEqual([]);
  const [notice] = await noticesOf(ana, MINUTE);
  expect(notice).toMatchObject({ title: 'Ben has time', body: ON_TUESDAY, people: [{ id: ben.id }] });
  const { pathname, searchParams } = new URL(notice.path, 'https://example.org');
  expect([pathname, Object.fromEntries(searchParams)]).toEqual([
    '/events/new',
    { with: ben.id, start: '2027-03-02T17:00:00Z', end: '2027-03-02T19:00:00Z' },
  ]);
  await ana.must.put('/api/user/settings', { language: 'French', timeZone: 'America/Montreal', clock: '12' });
  expect((await noticesOf(ana))[0].body).toMatch(/^Vous êtes libres en même temps le mardi 2 mars à 12:00\sPM\./);
  expect(await noticesOf(ben)).toEqual([]);
});

const NO_NEWS = {
  'the friend marks time as busy': ({ ben }) => mark(ben, 'busy'),
  'the friend is only perhaps free': ({ ben }) => mark(ben, 'tentative'),
  'the time is more than a week away': ({ ben }) => mark(ben, 'available', '2027-03-09'),
  'the friend was free already': ({ ben }) => importBusy(ben, []).then(() => mark(ben)),
  'a calendar frees the time': ({ ben }) => importBusy(ben, [TUESDAY_EVENING]).then(() => importBusy(ben, [])),
  'the friend saves their usual hours': ({ ben }) =>
    ben.must.put('/api/routine/hours', { usualHours: Array(7).fill({ from: '08:00', to: '23:00' }) }),
  'a tap passes through free': ({ ben }) => mark(ben).then(() => mark(ben, 'busy')),
  'the friend mends a slip': async ({ ben }) => {
    await importBusy(ben, []);
    await mark(ben, 'busy');
    await mark(ben, null);
  },
  'only an hour comes free': ({ ben }) =>
    importBusy(ben, [['2027-03-02T18:00:00Z', '2027-03-02T19:00:00Z']]).then(() => mark(ben)),
  'the reader is busy': ({ ana, ben }) => importBusy(ana, [TUESDAY_EVENING]).then(() => mark(ben)),
  'it is night for the reader': async ({ ana, ben }) => {
    await ana.must.put('/api/user/settings', { timeZone: 'Asia/Tokyo' });
    await ana.must.post('/api/availability/ranges', {
      from: TUESDAY_EVENING[0],
      to: TUESDAY_EVENING[1],
      status: 'available',
    });
    await mark(ben);
  },
  'the reader switched it off': ({ ana, ben }) =>
    ana.must.put('/api/notifications/preferences', { availabilityUpdates: false }).then(() => mark(ben)),
  'the change was hidden when it was made': async ({ ana, ben }) => {
    await ben.must.put(`/api/friends/${ana.id}`, { sharing: 'nothing' });
    await mark(ben);
    await ben.must.put(`/api/friends/${ana.id}`, { sharing: 'exact' });
  },
  'the friend has paused sharing since': ({ ben }) =>
    mark(ben).then(() => ben.must.put('/api/user/settings', { isPaused: true })),
  'the reader sees slots, and only part of one comes free': async ({ ana, ben }) => {
    await ben.must.put(`/api/friends/${ana.id}`, { sharing: 'slots' });
    await importBusy(ben, [TUESDAY_EVENING]);
    await ben.must.post('/api/availability/ranges', {
      from: TUESDAY_EVENING[0],
      to: '2027-03-02T20:00:00Z',
      status: 'available',
    });
  },
  'the friend has deleted their account since': ({ ben }) =>
    mark(ben).then(() => ben.must.delete('/api/account', { confirmation: 'DELETE' })),
};

test.for(Object.keys(NO_NEWS))('nothing is sent when %s', async (name, { ana, ben, noticesOf }) => {
  await NO_NEWS[name]({ ana, ben });
  expect(await noticesOf(ana)).toEqual([]);
});

test('nothing is sent to someone whose own time is unknown', async ({ ben, chloe, noticesOf }) => {
  await befriend(ben, chloe);
  await mark(ben);
  expect(await noticesOf(chloe)).toEqual([]);
});

test('clearing a busy mark that has stood for a while is news', async ({ ana, ben, noticesOf }) => {
  await importBusy(ben, []);
  await mark(ben, 'busy');
  await noticesOf(ana, 2 * HOUR);
  await mark(ben, null);
  expect(await noticesOf(ana)).toMatchObject([{ body: ON_TUESDAY }]);
});

test('“I’m free until…” names a time that has not begun', async ({ app, ana, ben, noticesOf }) => {
  await ben.must.put('/api/availability/free-until', { until: new Date(app.clock.now() + 5 * HOUR).toISOString() });
  const [{ path }] = await noticesOf(ana);
  expect(Date.parse(new URL(path, 'https://example.org').searchParams.get('start'))).toBeGreaterThan(app.clock.now());
});

const UNTRUE = {
  'the friend is booked': ({ ben }) => mark(ben, 'busy'),
  'the reader makes a plan': ({ ana }) => host(ana, [], { startTime: '19:00' }),
  'the friend stops sharing': ({ ana, ben }) => ben.must.put(`/api/friends/${ana.id}`, { sharing: 'nothing' }),
  'the friend blocks the reader': ({ ana, ben }) => ben.must.put(`/api/blocks/${ana.id}`),
};

test.for(Object.keys(UNTRUE))('it goes when %s', async (name, { ana, ben, noticesOf }) => {
  await mark(ben);
  expect(await noticesOf(ana)).toHaveLength(1);
  await UNTRUE[name]({ ana, ben });
  expect(await noticesOf(ana, 0)).toEqual([]);
});

test('it stays through other changes, and goes when its time comes', async ({ app, ana, ben, noticesOf }) => {
  await mark(ben);
  await noticesOf(ana);
  await mark(ben, 'busy', '2027-03-03');
  const reader = await signInAgain(ana);
  expect(await noticesOf(reader, Date.parse(TUESDAY_EVENING[0]) - app.clock.now() - MINUTE)).toHaveLength(1);
  expect(await noticesOf(reader, MINUTE)).toEqual([]);
});

test('a reader hears once in three days, and once a week of one friend, even if it turns out untrue', async ({
  ana,
  ben,
  chloe,
  noticesOf,
}) => {
  await befriend(ana, chloe);
  const [reader, first, second] = await Promise.all([ana, ben, chloe].map((person) => signInAgain(person)));
  await mark(first);
  await noticesOf(reader);
  await mark(first, 'busy');
  await mark(second, 'available', '2027-03-05');
  expect(await noticesOf(reader)).toEqual([]);
  await noticesOf(reader, 3 * DAY);
  await mark(first, 'available', '2027-03-06');
  expect(await noticesOf(reader)).toEqual([]);
  await mark(second, 'available', '2027-03-07');
  expect(await noticesOf(reader)).toMatchObject([{ title: 'Chloé has time' }]);
});

test('a week marked free reaches only a few of many friends, and the closest among them', async ({
  app,
  ana,
  ben,
  chloe,
  noticesOf,
}) => {
  const crowd = [];
  while (crowd.length < SMALL_CIRCLE) crowd.push(await app.signUp(`Friend${crowd.length}`));
  for (const person of [chloe, ...crowd]) await Promise.all([befriend(person, ben), importBusy(person, [])]);
  // Ana and Chloé have many friends, and only Chloé counts Ben as a close one.
  for (const person of crowd) for (const popular of [ana, chloe]) await befriend(person, popular);
  await chloe.must.put(`/api/friends/${ben.id}`, { label: 'close_friend' });
  await ben.must.post('/api/availability/ranges', {
    firstDate: '2027-03-02',
    lastDate: '2027-03-08',
    status: 'available',
  });
  expect(await noticesOf(chloe, SETTLING_TIME)).toMatchObject([{ body: ON_TUESDAY }]);
  const told = [];
  for (const person of crowd) told.push(...(await noticesOf(person)));
  expect(told).toHaveLength(MAX_TOLD_OF_ONE_FRIEND - 1);
});

test('someone with many friends hears only of those whom they call close', async ({ app, ana, ben, noticesOf }) => {
  for (let count = 0; count < SMALL_CIRCLE; count++) await befriend(ana, await app.signUp(`Friend${count}`));
  await mark(ben);
  expect(await noticesOf(ana)).toEqual([]);
  await ana.must.put(`/api/friends/${ben.id}`, { label: 'family' });
  await mark(ben, 'available', '2027-03-03');
  expect(await noticesOf(ana)).toHaveLength(1);
});
