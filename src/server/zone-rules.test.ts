import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { ZONE_RULES_VERSION } from '#core/time/zone-table.ts';
import { test } from '#test/harness/api-test.ts';
import { importBusy, makeAdmin, signInAgain } from '#test/harness/people.ts';
import { host, openToGuests, rsvp, statusAt, takeNews } from '#test/harness/plans.ts';
import { sayWhen } from './platform/locales/when.ts';

const timeZone = 'America/Vancouver';

test('a dinner at 19:00 in Vancouver is at 19:00 in every place that says so', async ({ app }) => {
  const [ana, ben] = [await app.signUp('Ana', { timeZone }), await app.signUp('Ben', { timeZone })];
  const dinner = await host(ana, [ben]);
  expect(dinner.occurrences[0].start).toBe('2027-03-03T02:00:00Z');
  expect(await takeNews(ben)).toEqual([expect.stringMatching(/2 March at 19:00\.$/)]);
  const { occurrences } = await app.visitor().must.get(await openToGuests(ana, dinner));
  expect(occurrences[0].start).toBe('2027-03-03T02:00:00Z');
  expect((await ana.get(`${dinner.path}/calendar.ics`)).text).toContain('DTSTART:20270303T020000Z');
});

test.for([
  ['America/Vancouver', '19:00 UTC−7'],
  ['Africa/Casablanca', '02:00 UTC'],
  ['Asia/Kathmandu', '07:45 UTC+5:45'],
  ['Australia/Brisbane', '12:00 UTC+10'],
])('a mail to %s says %s', ([timeZone, ending]) => {
  const said = sayWhen(Date.parse('2027-01-13T02:00Z'), { language: 'English', timeZone, clock: '24' }, true);
  expect(said.split(' at ')[1].padStart(ending.length, '0')).toBe(ending);
});

test('a plan stored under older rules keeps its wall time, and what was worked out from it follows', async ({
  start,
}) => {
  const before = await start();
  const [ana, ben] = [await before.signUp('Ana', { timeZone }), await before.signUp('Ben', { timeZone })];
  const [dinner, inParis] = [await host(ana, [ben]), await host(ana, [], { timeZone: 'Europe/Paris' })];
  await rsvp(ben, dinner, 'accepted');
  await takeNews(ben);
  const sequenceOf = async (person, { path }) =>
    Number(/SEQUENCE:(\d+)/.exec((await person.get(`${path}/calendar.ics`)).text)[1]);
  const sequences = [await sequenceOf(ana, dinner), await sequenceOf(ana, inParis)];

  // Put the rows as they would be under older zone rules, which had Vancouver on UTC−8.
  const { db } = before.ctx;
  const later = (column) => (row) => ({ [column]: row(column, '+', HOUR) });
  await db.updateTable('events').set(later('startsAt')).set(later('endsAt')).where('id', '=', dinner.id).execute();
  await db.updateTable('jobs').set(later('runAt')).where('subject', '=', dinner.id).execute();
  await db.deleteFrom('serverValues').where('name', '=', 'zoneRules').execute();
  await before.stop();

  const app = await start();
  app.clock.advance(Date.parse('2027-03-03T00:01Z') - app.clock.now());
  const guest = await signInAgain(ben, app.address);
  expect(await guest.must.get(dinner.path)).toMatchObject({ startTime: '19:00', endTime: '21:00' });
  const firstHour = await guest.must.get('/api/events?from=2027-03-03T02:00:00Z&to=2027-03-03T02:30:00Z');
  expect(firstHour.map(({ id }) => id)).toEqual([dinner.id]);
  expect(await statusAt(guest, '2027-03-03T02:00:00Z')).toBe('busy');
  const hosting = await signInAgain(ana, app.address);
  expect([await sequenceOf(hosting, dinner), await sequenceOf(hosting, inParis)]).toEqual([
    sequences[0] + 1,
    sequences[1],
  ]);
  await app.jobs.drain();
  expect(await takeNews(guest)).toEqual([expect.stringMatching(/Dinner.*2 March at 19:00/)]);
});

test.for([
  ['by release 0.1.0 in a zone that changed', timeZone, null, 'unknown'],
  ['by release 0.1.0 elsewhere', 'America/Los_Angeles', null, 'available'],
  ['under other rules for its zone', timeZone, `${timeZone} other`, 'unknown'],
  ['under the same rules for its zone', timeZone, undefined, 'available'],
])('after an update, a file imported %s', async ([, timeZone, fingerprint, status], { start }) => {
  const restart = async (app) => {
    await app.ctx.db.deleteFrom('serverValues').where('name', '=', 'zoneRules').execute();
    await app.stop();
    return start();
  };
  const before = await start();
  const { email } = await before.signUp('Ana', { timeZone });
  const { id } = await importBusy(await signInAgain({ email }, before.address), []);
  if (fingerprint !== undefined) await before.ctx.db.updateTable('calendarSources').set({ fingerprint }).execute();
  const app = await restart(before);
  const ana = await signInAgain({ email }, app.address);
  await app.jobs.drain();
  expect(await statusAt(ana, '2027-03-02T18:00:00Z')).toBe(status);
  const isDoubted = status === 'unknown';
  const [{ problem }] = await ana.must.get('/api/calendar/sources');
  expect(problem?.code).toBe(isDoubted ? 'zone_rules_changed' : undefined);
  const { notifications } = await ana.must.get('/api/notifications');
  expect(notifications.map(({ title }) => title)).toEqual(isDoubted ? ['Your calendar may be an hour off'] : []);

  await ana.must.post(`/api/calendar/sources/${id}/confirm`);
  const later = await signInAgain({ email }, (await restart(app)).address);
  expect(await statusAt(later, '2027-03-02T18:00:00Z')).toBe('available');
});

test('an admin sees which rules are in use', async ({ app, ana }) => {
  const { zoneRules } = await (await makeAdmin(app, ana)).must.get('/api/admin/health');
  expect(zoneRules).toBe(ZONE_RULES_VERSION);
  expect(zoneRules >= '2026f').toBe(true);
});
