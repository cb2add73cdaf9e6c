import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { calendar, event } from '#test/calendars/calendar-text.ts';
import { syncNow, test } from '#test/harness/connections.ts';
import { availabilityOf, signInAgain } from '#test/harness/people.ts';
import { statusAt } from '#test/harness/plans.ts';
import { BUILT_COMMAND } from '#test/harness/server-process.ts';
import { planMove } from './move-actions.ts';

const [PARIS, MONTREAL, TOKYO] = ['Europe/Paris', 'America/Montreal', 'Asia/Tokyo'];
const DAY_OFF = event('DTSTART;VALUE=DATE:20270310');
const timed = (start, hours) => event(`DTSTART:202703${start}0000Z`, `DURATION:PT${hours}H`);
const ON_ITS_DATE = { [PARIS]: ['09T23/10T23'], [MONTREAL]: ['10T05/11T05'], [TOKYO]: ['09T15/10T15'] };

function printed(events, timeZone = PARIS) {
  const args = [BUILT_COMMAND, 'busy', '-', '--from', '2027-03-01', '--to', '2027-04-01', '--tz', timeZone, '--json'];
  return { name: 'home', ...JSON.parse(execFileSync(process.execPath, args, { input: calendar(...events) })) };
}

const importFile = (person, file) => person.must.post('/api/calendar/imports', file);
const moveTo = (person, timeZone) => person.must.put('/api/user/settings', { timeZone });

/** The stored busy time, as days and hours of March in UTC. Sleep would hide parts of it in a read of availability. */
async function busyTimesOf(person) {
  const { busyTimes } = await person.must.get('/api/account/export');
  const sorted = busyTimes.toSorted((a, b) => a.startsAt.localeCompare(b.startsAt));
  const spelled = sorted.map(({ startsAt, endsAt }) => `${startsAt.slice(8, 13)}/${endsAt.slice(8, 13)}`);
  // Time that became known at different moments is stored in pieces.
  return spelled
    .join()
    .replace(/\/(\w+),\1/g, '')
    .split(',');
}

test('all-day events stay on their dates, and timed ones under or beside them keep their instants', async ({ ana }) => {
  await importFile(ana, printed([DAY_OFF, timed('09T21', 2), timed('10T01', 1), timed('10T20', 1)]));
  expect(await busyTimesOf(ana)).toEqual(['09T21/10T23']);
  await moveTo(ana, MONTREAL);
  expect(await busyTimesOf(ana)).toEqual(['09T21/09T23', '10T01/10T02', '10T05/11T05']);
  await moveTo(ana, TOKYO);
  expect(await busyTimesOf(ana)).toEqual(['09T15/10T15', '10T20/10T21']);
  await moveTo(ana, PARIS);
  expect(await busyTimesOf(ana)).toEqual(['09T21/10T23']);
});

test("a file that was read in another zone has its all-day events in the owner's", async ({ ana }) => {
  await importFile(ana, printed([DAY_OFF], TOKYO));
  expect(await busyTimesOf(ana)).toEqual(ON_ITS_DATE[PARIS]);
});

test('a timed event from midnight to midnight keeps its instants, also in place of an all-day one', async ({ ana }) => {
  await importFile(ana, printed([DAY_OFF]));
  await importFile(ana, printed([timed('09T23', 24)]));
  await moveTo(ana, MONTREAL);
  expect(await busyTimesOf(ana)).toEqual(['09T23/10T23']);
  expect(await ana.must.get('/api/calendar/sources')).toMatchObject([{ guessedIn: null }]);
});

test('with only `busy`, a full day counts on its date and at its instants, and its owner is told', async ({ ana }) => {
  const file = printed([DAY_OFF, timed('12T09', 1)]);
  await importFile(ana, { ...file, allDay: undefined });
  await moveTo(ana, TOKYO);
  await moveTo(ana, MONTREAL);
  expect(await busyTimesOf(ana)).toEqual(['09T23/11T05', '12T09/12T10']);
  expect(await ana.must.get('/api/calendar/sources')).toMatchObject([{ guessedIn: PARIS }]);
  expect(await importFile(ana, file)).toMatchObject({ guessedIn: null });
  expect(await busyTimesOf(ana)).toEqual(['10T05/11T05', '12T09/12T10']);
});

test('an evening marked free over an all-day event is still free after a move', async ({ app, ana }) => {
  await importFile(ana, printed([DAY_OFF]));
  app.clock.advance(MINUTE);
  await ana.must.put('/api/availability/slots', { date: '2027-03-10', slot: 'evening', status: 'available' });
  app.clock.advance(MINUTE);
  await moveTo(ana, MONTREAL);
  const { body } = await availabilityOf(ana, ana, '2027-03-10T22:00:00Z', '2027-03-11T04:00:00Z');
  expect(body.intervals.map(({ status }) => status)).toEqual(['busy', 'available']);
});

test('moves and an import from several devices at once end in the zone that stays', async ({ ana }) => {
  const [phone, file] = [await signInAgain(ana), printed([DAY_OFF])];
  for (const zones of [
    [TOKYO, PARIS],
    [MONTREAL, TOKYO],
    [PARIS, MONTREAL],
  ]) {
    await Promise.all([moveTo(ana, zones[0]), importFile(phone, file), moveTo(phone, zones[1])]);
    expect(await busyTimesOf(ana)).toEqual(ON_ITS_DATE[(await ana.must.get('/api/user/settings')).timeZone]);
  }
});

test('after a crash between a move and its calendars, free time is unknown until the job has moved them', async ({
  app,
  ana,
}) => {
  await importFile(ana, printed([DAY_OFF]));
  await app.ctx.db.updateTable('users').set({ timeZone: MONTREAL }).execute();
  await planMove(app.ctx, ana.id);
  const evening = '2027-03-11T01:00:00Z';
  expect(await statusAt(ana, evening)).toBe('unknown');
  app.clock.advance(MINUTE);
  await app.jobs.drain();
  expect([await statusAt(ana, evening), await statusAt(ana, '2027-03-12T01:00:00Z')]).toEqual(['busy', 'available']);
});

test('the days of a file are deleted with its past, and a move does not bring them back', async ({ app, ana }) => {
  const phone = await signInAgain(ana);
  await importFile(phone, printed([DAY_OFF, timed('10T09', 1), event('DTSTART;VALUE=DATE:20270330')]));
  app.clock.advance(26 * DAY);
  await app.jobs.drain();
  await moveTo(phone, TOKYO);
  expect(await busyTimesOf(phone)).toEqual(['29T15/30T15']);
  expect((await phone.must.get('/api/account/export')).fileTimes).toHaveLength(1);
});

test('days in the wrong order, or in an unknown zone, are refused', async ({ ana }) => {
  const days = [{ firstDate: '2027-03-11', lastDate: '2027-03-10', status: 'busy' }];
  const faultsIn = async (timeZone) => {
    const { body } = await ana.post('/api/calendar/imports', { ...printed([]), allDay: { timeZone, days, timed: [] } });
    return Object.keys(body.fields);
  };
  expect([await faultsIn('Mars/Olympus'), await faultsIn('UTC')]).toEqual([
    ['allDay.timeZone'],
    ['allDay.days.0.lastDate'],
  ]);
});

test('a connection is read again at once, although its feed is unchanged', async ({ app, ana, feed }) => {
  feed.publish(calendar(DAY_OFF));
  await ana.must.post('/api/calendar/links', { url: feed.url });
  await moveTo(ana, MONTREAL);
  await app.jobs.drain();
  expect(await busyTimesOf(ana)).toEqual(ON_ITS_DATE[MONTREAL]);
});

test.for(['connecting', 'syncing'])('a move while %s is not lost', async (moment, { app, ana, feed }) => {
  feed.publish(calendar(DAY_OFF));
  const connect = () => ana.must.post('/api/calendar/links', { url: feed.url });
  if (moment === 'syncing') await connect();
  feed.interfere(async () => void (await moveTo(ana, TOKYO)));
  await (moment === 'syncing' ? syncNow(ana) : connect());
  feed.interfere();
  await app.jobs.drain();
  expect(await busyTimesOf(ana)).toEqual(ON_ITS_DATE[TOKYO]);
});

test.for([401, 429])('a provider that answered %i is not called for a move', async (status, { app, ana, feed }) => {
  await ana.must.post('/api/calendar/links', { url: feed.url });
  feed.interfere(() => ({ status, headers: { 'retry-after': `${HOUR / 1000}` } }));
  await syncNow(ana);
  await moveTo(ana, TOKYO);
  await app.jobs.drain();
  expect(feed.requests).toHaveLength(2);
});
