import { expect } from 'vitest';
import { DAY } from '#core/time/instant.ts';
import { calendar, event } from '#test/calendars/calendar-text.ts';
import { aroundHour, dayOf, meetingAt, syncNow, test } from '#test/harness/connections.ts';
import { APPLE_LOGIN, APPLE_PRINCIPAL } from '#test/stand-ins/icloud.ts';

const connect = (person, login = {}) => person.post('/api/calendar/icloud/connect', { ...APPLE_LOGIN, ...login });

test('my own event calendars count; shared and subscribed ones wait to be chosen', async ({ ana, icloud, feed }) => {
  icloud.calendars.push(
    { id: 'tasks', name: 'Reminders', holds: 'VTODO' },
    { id: 'family', name: 'Family', isShared: true, events: [meetingAt(16)] },
    { id: 'club', name: 'Club', feed: feed.url },
  );
  const { id, calendars } = (await connect(ana)).body;
  expect(calendars.map(({ name, isSelected }) => `${name} ${isSelected}`)).toEqual([
    'Home true',
    'Family false',
    'Club false',
  ]);
  expect(await dayOf(ana)).toEqual(aroundHour(13));
  await ana.must.put(`/api/calendar/sources/${id}/calendars`, {
    calendars: calendars.map((one) => ({ ...one, isSelected: true })),
  });
  expect((await dayOf(ana)).filter((part) => part.endsWith('busy'))).toEqual([
    '09:00 busy',
    '13:00 busy',
    '16:00 busy',
  ]);
});

test('the last calendar cannot be unticked, as that would vouch for a free year', async ({ ana }) => {
  const { id, calendars } = (await connect(ana)).body;
  const { body } = await ana.put(`/api/calendar/sources/${id}/calendars`, {
    calendars: [{ ...calendars[0], isSelected: false }],
  });
  expect(body.code).toBe('no_calendars');
  expect(await dayOf(ana)).toEqual(aroundHour(13));
});

test('birthdays and declined invitations are free, and travel time is busy', async ({ ana, icloud }) => {
  icloud.calendars[0].events = [
    calendar(event('UID:birthday', 'DTSTART;VALUE=DATE:20270302')),
    meetingAt(8, `ATTENDEE;PARTSTAT=DECLINED:${APPLE_PRINCIPAL}`),
    meetingAt(10, 'ATTENDEE;PARTSTAT=NEEDS-ACTION;EMAIL=Ana@Me.example:/other/'),
    meetingAt(15, 'X-APPLE-TRAVEL-DURATION;VALUE=DURATION:PT25M'),
  ];
  await connect(ana);
  expect(await dayOf(ana)).toEqual([
    '07:00 available',
    '10:00 tentative',
    '11:00 available',
    '14:35 busy',
    '16:00 available',
  ]);
});

test('a main password is never sent, and a wrong one is tried once and gives no 401', async ({ ana, icloud }) => {
  expect((await connect(ana, { appPassword: 'Tr0ub4dor&3' })).body.fields.appPassword).toContain('Never use your main');
  expect(icloud.requests).toEqual([]);
  const { status, body } = await connect(ana, { appPassword: 'aaaa-bbbb-cccc-dddd' });
  expect([status, body.message]).toEqual([422, 'Failed to connect to iCloud Calendar. Please check your credentials.']);
  expect(icloud.requests).toHaveLength(1);
});

test('with nothing new a sync is one request, and it follows an account to another host', async ({ ana, icloud }) => {
  await connect(ana);
  const before = icloud.requests.length;
  await syncNow(ana);
  expect(icloud.requests).toHaveLength(before + 1);
  icloud.account.host = 'p7-caldav.icloud.com';
  icloud.calendars[0].events = [meetingAt(17)];
  expect(await syncNow(ana)).toMatchObject({ state: 'ok' });
  expect(await dayOf(ana)).toEqual(aroundHour(17));
});

test('the password does not follow a redirect to another site', async ({ ana, icloud, feed }) => {
  icloud.interfere(() => ({ status: 301, headers: { location: feed.url } }));
  expect((await connect(ana)).body.code).toBe('redirected_elsewhere');
  expect(feed.requests).toEqual([]);
});

test('a cut event or a 503 keeps the last good time, and a revoked password needs reconnecting', async ({
  ana,
  icloud,
}) => {
  await connect(ana);
  icloud.calendars[0].events = [meetingAt(17).slice(0, -20)];
  expect(await syncNow(ana)).toMatchObject({ state: 'failing', problem: { code: 'calendar_incomplete' } });
  icloud.interfere(() => ({ status: 503 }));
  expect(await syncNow(ana)).toMatchObject({ state: 'failing' });
  expect(await dayOf(ana)).toEqual(aroundHour(13));
  icloud.interfere();
  icloud.account.password = 'revoked';
  expect(await syncNow(ana)).toMatchObject({ state: 'reconnect' });
  expect(await dayOf(ana)).toEqual(aroundHour(13, 'unknown'));
});

test.for([
  { as: 'response', status: '403 Forbidden' },
  { as: 'response', status: '503 Service Unavailable' },
  { as: 'propstat', status: '403 Forbidden' },
  { as: 'propstat', status: '500 Internal Server Error' },
])(
  'a calendar listed with $status in its $as keeps its busy time and its choices',
  async (withheld, { ana, icloud }) => {
    const family = { id: 'family', name: 'Family', isShared: true, events: [meetingAt(16)] };
    icloud.calendars.push(family);
    const { id, calendars } = (await connect(ana)).body;
    const chosen = calendars.map((one) => ({ ...one, isSelected: true, allDay: 'busy' }));
    await ana.must.put(`/api/calendar/sources/${id}/calendars`, { calendars: chosen });
    family.withheld = withheld;
    expect((await syncNow(ana)).state).toBe('failing');
    expect(await dayOf(ana)).toContain('16:00 busy');
    family.withheld = undefined;
    expect(await syncNow(ana)).toMatchObject({ state: 'ok', calendars: chosen });
  },
);

test('something forbidden in the listing stops no sync, unless it is a calendar that counts', async ({
  ana,
  icloud,
}) => {
  const withheld = { as: 'response', status: '403 Forbidden' };
  const family = { id: 'family', name: 'Family', isShared: true };
  icloud.calendars.push(family, { id: 'notification', withheld });
  const { calendars } = (await connect(ana)).body;
  expect(calendars.map(({ name }) => name)).toEqual(['Home', 'Family']);
  family.withheld = withheld;
  expect(await syncNow(ana)).toMatchObject({ state: 'ok', calendars });
});

test('a subscription listed without its address keeps its busy time, and stays ticked', async ({
  ana,
  icloud,
  feed,
}) => {
  const club = { id: 'club', name: 'Club', feed: feed.url };
  icloud.calendars.push(club);
  const { id, calendars } = (await connect(ana)).body;
  const chosen = calendars.map((one) => ({ ...one, isSelected: true }));
  await ana.must.put(`/api/calendar/sources/${id}/calendars`, { calendars: chosen });
  club.feed = ' ';
  expect(await syncNow(ana)).toMatchObject({ state: 'failing', calendars: chosen });
  expect(await dayOf(ana)).toContain('09:00 busy');
});

test('a connection that no longer syncs loses its past all the same', async ({ app, ana, icloud }) => {
  await connect(ana);
  icloud.account.password = 'revoked';
  await syncNow(ana);
  app.clock.advance(20 * DAY);
  await app.jobs.drain();
  for (const table of ['sourceTimes', 'busyWeeks'])
    expect(await app.ctx.db.selectFrom(table).selectAll().execute()).toEqual([]);
});
