import { expect } from 'vitest';
import { sourceWindow } from '#core/availability/horizon.ts';
import { summarizeImport } from '#core/icalendar/import-summary.ts';
import { DAY } from '#core/time/instant.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { calendar, component, event, read } from '#test/calendars/calendar-text.ts';
import { dayOf, meetingAt, syncNow, test } from '#test/harness/connections.ts';
import { availabilityOf, befriend, signInAgain } from '#test/harness/people.ts';
import { APPLE_LOGIN } from '#test/stand-ins/icloud.ts';
import { unsealConnection } from './connection.ts';

// Every test starts on 1 March 2027, and Ana lives in Paris.
const EXCHANGE = 'PRODID:Microsoft Exchange Server 2010';
const WEEKLY = event('UID:weekly', 'DTSTART:20270302T090000Z', 'DURATION:PT1H', 'RRULE:FREQ=WEEKLY');
const OUTLOOK = calendar(EXCHANGE, WEEKLY);
const [FREE, UNKNOWN] = [['07:00 available'], ['07:00 unknown']];

function follow(person, feed, text = OUTLOOK, more = {}) {
  feed.publish(text);
  return person.must.post('/api/calendar/links', { url: feed.url, ...more });
}

const vouch = (person, { id }, months, more = {}) =>
  person.must.put(`/api/calendar/sources/${id}/reach`, { months, ...more });

test('past three months of an Outlook link, friends see unknown, and its series stay busy', async ({
  ana,
  ben,
  feed,
}) => {
  await befriend(ana, ben);
  const end = '2027-05-31T22:00:00Z';
  expect(await follow(ana, feed)).toMatchObject({
    to: end,
    shortCalendars: [{ reason: 'outlook', to: end, months: null }],
  });
  expect(await dayOf(ana, '2027-05-31')).toEqual(FREE);
  const { body } = await availabilityOf(ben, ana, '2027-06-01T08:00:00Z', '2027-06-01T11:00:00Z');
  expect(body.intervals.map(({ status }) => status)).toEqual(['unknown', 'busy', 'unknown']);
});

test('an Outlook link is known by its address too, behind a redirect as well', async ({ ana, feed }) => {
  const path = '/owa/calendar/a@b.example/c/calendar.ics';
  feed.interfere(({ url }) =>
    url.pathname === path ? { body: calendar(WEEKLY) } : { status: 302, headers: { location: path } },
  );
  for (const url of [feed.origin + path, `${feed.origin}/short`]) {
    expect((await ana.must.post('/api/calendar/links', { url })).shortCalendars).toMatchObject([{ reason: 'outlook' }]);
  }
});

test('the reach outlasts unchanged syncs, moves with the days, and follows the last one-off event', async ({
  app,
  ana: firstDevice,
  feed,
}) => {
  const ana = await signInAgain(firstDevice);
  await follow(ana, feed);
  expect((await syncNow(ana)).to).toBe('2027-05-31T22:00:00Z');
  expect(feed.requests).toHaveLength(2);
  app.clock.advance(10 * DAY);
  expect((await syncNow(ana)).to).toBe('2027-06-10T22:00:00Z');
  feed.publish(calendar(EXCHANGE, event('DTSTART:20270820T090000Z', 'DURATION:PT1H')));
  await syncNow(ana);
  expect([await dayOf(ana, '2027-08-19'), await dayOf(ana, '2027-08-21')]).toEqual([FREE, UNKNOWN]);
  feed.publish(OUTLOOK);
  expect((await syncNow(ana)).to).toBe('2027-06-10T22:00:00Z');
});

test('a link stored by release 0.1.0 is read again, although its feed is unchanged', async ({ app, ana, feed }) => {
  const { calendars } = await follow(ana, feed);
  const row = await app.ctx.db.selectFrom('calendarSources').selectAll().executeTakeFirstOrThrow();
  const scope = { window: sourceWindow(app.clock.now()), timeZone: 'Europe/Paris', email: ana.email };
  const versions = [[calendars[0].id, unsealConnection(app.ctx, row).secret.last.version, 'auto']];
  const fingerprint = hashToken(JSON.stringify([scope, versions]));
  await app.ctx.db.updateTable('calendarSources').set({ fingerprint, reaches: '[]' }).execute();
  expect(await dayOf(ana, '2027-07-01')).toEqual(FREE);
  await syncNow(ana);
  expect(await dayOf(ana, '2027-07-01')).toEqual(UNKNOWN);
});

test('its owner says that it reaches further, and can take that back while its server is down', async ({
  app,
  ana: firstDevice,
  feed,
}) => {
  const ana = await signInAgain(firstDevice);
  const source = await follow(ana, feed);
  await Promise.all([vouch(ana, source, 6), vouch(firstDevice, source, 6)]);
  expect([await dayOf(ana, '2027-08-30'), await dayOf(ana, '2027-09-01')]).toEqual([FREE, UNKNOWN]);
  app.clock.advance(2 * DAY);
  expect(await syncNow(ana)).toMatchObject({ to: '2027-09-03T00:00:00Z', shortCalendars: [{ months: 6 }] });
  expect((await vouch(ana, source, 12)).to).toBe('2028-03-04T00:00:00Z');
  feed.interfere(() => ({ status: 503 }));
  await vouch(ana, source, null);
  expect(await dayOf(ana, '2027-07-01')).toEqual(UNKNOWN);
});

test('a sync that is under way does not bring back what the owner took back', async ({ ana, feed }) => {
  const source = await follow(ana, feed);
  await vouch(ana, source, 12);
  feed.interfere(async () => void (await vouch(ana, source, null)));
  expect(await syncNow(ana)).toMatchObject({ state: 'ok', to: source.to });
});

test("the owner's word holds for that link, and not for one that replaces it", async ({ ana, feed }) => {
  const source = await follow(ana, feed);
  await vouch(ana, source, 12);
  expect((await follow(ana, feed)).shortCalendars).toMatchObject([{ months: 12 }]);
  const replaced = await follow(ana, feed, OUTLOOK, { url: `${feed.url}?new`, replaces: source.id });
  expect(replaced).toMatchObject({ id: source.id, to: source.to });
});

test('a reach is refused for an unknown calendar, and for more than a year', async ({ ana, feed }) => {
  const path = `/api/calendar/sources/${(await follow(ana, feed)).id}/reach`;
  const replies = [await ana.put(path, { months: 6, calendarId: 'gone' }), await ana.put(path, { months: 13 })];
  expect(replies.map(({ status }) => status)).toEqual([404, 400]);
});

test('a free/busy feed speaks only for the range that it states, even if that is over', async ({ ana, feed }) => {
  const stating = (from, to) => calendar(component('VFREEBUSY', `DTSTART:${from}T000000Z`, `DTEND:${to}T000000Z`));
  await follow(ana, feed, stating('20270310', '20270320'));
  const days = await Promise.all(['09', '10', '20'].map((day) => dayOf(ana, `2027-03-${day}`)));
  expect(days).toEqual([UNKNOWN, FREE, UNKNOWN]);
  const { shortCalendars } = await follow(ana, feed, stating('20260310', '20260320'));
  expect(shortCalendars).toMatchObject([{ reason: 'stated', to: '2026-03-20T00:00:00Z' }]);
  expect(await dayOf(ana, '2027-03-10')).toEqual(UNKNOWN);
});

test('a subscription to Outlook shortens an account while it is ticked, and an invitation from Exchange does not', async ({
  ana,
  icloud,
  feed,
}) => {
  feed.publish(OUTLOOK);
  icloud.calendars[0].events = [meetingAt(13).replace('VERSION:2.0', EXCHANGE)];
  icloud.calendars.push({ id: 'work', name: 'Work', feed: feed.url });
  const source = await ana.must.post('/api/calendar/icloud/connect', APPLE_LOGIN);
  expect(source.shortCalendars).toEqual([]);
  const calendarId = source.calendars[1].id;
  const tick = (isSelected) =>
    ana.must.put(`/api/calendar/sources/${source.id}/calendars`, { calendars: [{ id: calendarId, isSelected }] });
  expect((await tick(true)).shortCalendars).toMatchObject([{ calendarId, reason: 'outlook' }]);
  expect(await dayOf(ana, '2027-07-01')).toEqual(UNKNOWN);
  expect((await vouch(ana, source, 6, { calendarId })).to).toBe('2027-09-01T00:00:00Z');
  expect(await tick(false)).toMatchObject({ to: source.to, shortCalendars: [] });
});

test('an Outlook feed that is saved and imported is as short, and a new file needs a new word', async ({
  app,
  ana,
}) => {
  const window = sourceWindow(app.clock.now());
  const reading = read(OUTLOOK, { window, origin: { readAt: app.clock.now() } });
  const file = { name: 'work', ...summarizeImport([reading], window, 'Europe/Paris') };
  const source = await ana.must.post('/api/calendar/imports', file);
  expect([await dayOf(ana, '2027-05-31'), await dayOf(ana, '2027-07-01')]).toEqual([FREE, UNKNOWN]);
  await vouch(ana, source, 6);
  expect(await dayOf(ana, '2027-07-01')).toEqual(FREE);
  expect((await ana.must.post('/api/calendar/imports', file)).to).toBe(source.to);
  expect((await ana.must.post('/api/calendar/imports', { ...file, reachMonths: 6 })).to).toBe('2027-09-01T00:00:00Z');
});
