import { expect } from 'vitest';
import { createClient } from '#test/harness/client.ts';
import { aroundHour, dayOf, meetingAt, syncNow, test } from '#test/harness/connections.ts';
import { APPLE_LOGIN } from '#test/stand-ins/icloud.ts';

const LOGIN = { url: 'https://caldav.icloud.com/', username: APPLE_LOGIN.appleId };
const FORBIDDEN = { as: 'response', status: '403 Forbidden' };

const connect = (person, more = {}) =>
  person.post('/api/calendar/caldav/connect', { ...LOGIN, password: APPLE_LOGIN.appPassword, ...more });

const refuseEventsOf = (icloud, id) =>
  icloud.interfere(({ method, url }) =>
    method === 'REPORT' && url.pathname.includes(id) ? { status: 403 } : undefined,
  );

test.for(['response', 'propstat'])(
  'a calendar that is forbidden in its %s is named to its owner, and counts once it is allowed',
  async (as, { ana, icloud }) => {
    const shifts = { id: 'shifts', name: 'Shifts', events: [meetingAt(16)], withheld: { ...FORBIDDEN, as } };
    icloud.calendars.push(shifts, { id: 'notification', withheld: FORBIDDEN });
    expect((await connect(ana)).body).toMatchObject({ state: 'ok', forbiddenCalendars: ['shifts'] });
    expect((await syncNow(ana)).forbiddenCalendars).toEqual(['shifts']);
    shifts.withheld = undefined;
    expect((await syncNow(ana)).forbiddenCalendars).toEqual([]);
    expect(await dayOf(ana)).toContain('16:00 busy');
  },
);

test('a new calendar whose events are refused is named too, but one that already counts fails the sync', async ({
  ana,
  icloud,
}) => {
  const shifts = { id: 'shifts', name: 'Shifts', events: [meetingAt(16)] };
  icloud.calendars.push(shifts);
  refuseEventsOf(icloud, 'shifts');
  expect((await connect(ana)).body).toMatchObject({ forbiddenCalendars: ['Shifts'], calendars: [{ name: 'Home' }] });
  expect((await syncNow(ana)).forbiddenCalendars).toEqual(['Shifts']);
  expect(await dayOf(ana)).toEqual(aroundHour(13));

  icloud.interfere();
  expect((await syncNow(ana)).forbiddenCalendars).toEqual([]);
  refuseEventsOf(icloud, 'shifts');
  icloud.calendars.push({ id: 'newer', name: 'Newer' });
  expect(await syncNow(ana)).toMatchObject({ state: 'failing', problem: { code: 'access_refused' } });
  expect(await dayOf(ana)).toContain('16:00 busy');
});

test('an account whose every calendar is forbidden is not connected', async ({ ana, icloud }) => {
  icloud.calendars.push({ id: 'shifts', name: 'Shifts' });
  refuseEventsOf(icloud, 'calendars');
  expect((await connect(ana)).body.code).toBe('access_refused');
  for (const calendar of icloud.calendars) calendar.withheld = FORBIDDEN;
  expect((await connect(ana)).body.code).toBe('access_refused');
});

test('its address and user name come back for reconnecting, without any secret that was typed in them', async ({
  ana,
  icloud,
}) => {
  await connect(ana, { url: 'https://ana:s3cret@caldav.icloud.com/?token=s3cret' });
  icloud.account.password = 'revoked';
  const source = await syncNow(ana);
  expect(source).toMatchObject({ state: 'reconnect', login: LOGIN });
  expect(JSON.stringify(source) + (await ana.get('/api/account/export')).text).not.toMatch(/s3cret|abcd-efgh/);
});

test('under another key, its host and user name still come back', async ({ app, ana, startConnected }) => {
  await connect(ana);
  await app.stop();
  const restarted = await startConnected({ SECRET_KEY: 'another key, of at least 32 characters' });
  const [source] = await createClient(restarted.address, { cookie: ana.cookie() }).must.get('/api/calendar/sources');
  expect(source.login).toEqual({ ...LOGIN, url: 'caldav.icloud.com' });
});
