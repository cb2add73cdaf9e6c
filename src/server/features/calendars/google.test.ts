import { expect } from 'vitest';
import { HOUR } from '#core/time/instant.ts';
import { aroundHour, busyAt, connectGoogle, dayOf, syncNow, test } from '#test/harness/connections.ts';
import { CALENDAR_LIST, FREE_BUSY, googleError } from '#test/stand-ins/google.ts';

const asksFreeBusy = ({ url }) => url.pathname.endsWith('/freeBusy');
const asksForToken = ({ url }) => url.pathname.endsWith('/token');

test('consent asks for no scope that can read an event, with PKCE', async ({ ana }) => {
  const { authUrl } = await ana.must.get('/api/calendar/google/auth-url');
  expect(authUrl).toMatch(/^https:\/\/accounts\.google\.com\/o\/oauth2\/v2\/auth\?/);
  expect(Object.fromEntries(new URL(authUrl).searchParams)).toMatchObject({
    scope: `openid email ${FREE_BUSY} ${CALENDAR_LIST}`,
    code_challenge_method: 'S256',
  });
});

test('without keys, the server says to use a link', async ({ start }) => {
  const ana = await (await start()).signUp('Ana');
  expect(await ana.must.get('/api/instance')).toMatchObject({ canConnectGoogle: false });
  expect((await ana.get('/api/calendar/google/auth-url')).body.message).toContain('secret address');
});

test('my own calendars count, over every page, and those of others only when I choose them', async ({
  ana,
  google,
}) => {
  google.calendars.push(
    { id: 'fr#holiday@group.v.calendar.google.com', accessRole: 'reader' },
    { id: 'boss', summary: 'Boss', accessRole: 'reader', busy: [busyAt(15)] },
    ...Array.from({ length: 51 }, (_, index) => ({ id: `own${index}`, busy: index === 50 ? [busyAt(12)] : [] })),
  );
  const { source } = (await connectGoogle(ana, google)).body;
  expect(source).toMatchObject({ kind: 'google', name: 'ana@gmail.example' });
  expect(source.calendars).toHaveLength(53);
  expect(await dayOf(ana)).toEqual(['07:00 available', '11:00 busy', '13:00 available']);
  const boss = source.calendars.find(({ name }) => name === 'Boss');
  await ana.must.put(`/api/calendar/sources/${source.id}/calendars`, {
    calendars: [{ id: boss.id, isSelected: true }],
  });
  expect(await dayOf(ana)).toContain('15:00 busy');
});

test('an empty last page of the list, which has no items, loses no calendar', async ({ ana, google }) => {
  google.calendars.push(...Array.from({ length: 19 }, (_, index) => ({ id: `own${index}`, busy: [] })));
  expect((await connectGoogle(ana, google)).body.source.calendars).toHaveLength(20);
  expect(google.requests.filter(({ url }) => url.pathname.endsWith('/calendarList'))).toHaveLength(2);
  expect(await dayOf(ana)).toEqual(aroundHour(11));
});

test('an unticked list scope reads the main calendar, and an unticked free/busy scope connects nothing', async ({
  ana,
  google,
}) => {
  const refused = await connectGoogle(ana, google, { untick: [FREE_BUSY] });
  expect(refused.body).toMatchObject({
    code: 'google_scope_missing',
    message: expect.stringContaining('tick the box'),
  });
  expect(await ana.must.get('/api/calendar/sources')).toEqual([]);
  await connectGoogle(ana, google, { untick: [CALENDAR_LIST] });
  expect(await dayOf(ana)).toEqual(aroundHour(11));
});

test('a consent serves only the person who started it, and only for a while', async ({ app, ana, ben, google }) => {
  const { authUrl } = await ana.must.get('/api/calendar/google/auth-url?returnTo=/calendar');
  const answer = Object.fromEntries(google.consent(authUrl).searchParams);
  expect((await ben.post('/api/calendar/google/connect', answer)).body.code).toBe('google_attempt_expired');
  expect(await ana.must.post('/api/calendar/google/connect', answer)).toMatchObject({ returnTo: '/calendar' });
  app.clock.advance(HOUR);
  expect((await ana.post('/api/calendar/google/connect', answer)).body.code).toBe('google_attempt_expired');
});

test('an access token is refreshed when it expires, or when it dies early', async ({ app, ana, google }) => {
  await connectGoogle(ana, google);
  const refreshes = () => google.requests.filter(({ text }) => text.includes('grant_type=refresh_token')).length;
  await syncNow(ana);
  expect(refreshes()).toBe(0);
  google.expireAccessTokens();
  expect(await syncNow(ana)).toMatchObject({ state: 'ok' });
  app.clock.advance(HOUR);
  expect(await syncNow(ana)).toMatchObject({ state: 'ok' });
  expect(refreshes()).toBe(2);
});

test("Google's short name for itself is accepted, and costs no second request", async ({ ana, google }) => {
  google.account.iss = 'accounts.google.com';
  expect((await connectGoogle(ana, google)).body.source).toMatchObject({ name: 'ana@gmail.example' });
  google.expireAccessTokens();
  expect(await syncNow(ana)).toMatchObject({ state: 'ok' });
  expect(google.requests.filter(asksForToken)).toHaveLength(2);
});

test.for([
  ['google_keys_refused', { status: 401, body: { error: 'invalid_client' } }],
  ['google_keys_refused', { status: 401, body: '<html>' }],
  ['throttled', { status: 429, body: { error: 'rate_limit_exceeded' } }],
  ['provider_error', { status: 503, body: '<html>' }],
  ['provider_error', { body: { token_type: 'Bearer' } }],
  ['redirected_elsewhere', { status: 307, headers: { location: 'https://www.googleapis.com/token' } }],
])('a refresh that fails is reported as %s, and keeps the busy time', async ([code, reply], { ana, google }) => {
  await connectGoogle(ana, google);
  google.expireAccessTokens();
  google.interfere((request) => (asksForToken(request) ? reply : undefined));
  expect(await syncNow(ana)).toMatchObject({ state: 'failing', problem: { code } });
  expect(google.requests.filter(asksForToken)).toHaveLength(2);
  expect(await dayOf(ana)).toEqual(aroundHour(11));
});

test('an error inside a 200 is a failure, and never a free calendar', async ({ ana, google }) => {
  await connectGoogle(ana, google);
  google.calendars[0].error = 'internalError';
  expect(await syncNow(ana)).toMatchObject({ state: 'failing', problem: { code: 'calendar_incomplete' } });
  expect(await dayOf(ana)).toEqual(aroundHour(11));
});

test('a quota backs off without disconnecting, and a failure late in the year keeps the whole of it', async ({
  ana,
  google,
}) => {
  await connectGoogle(ana, google);
  google.calendars[0].busy = [];
  for (const status of [403, 429]) {
    const isLate = (request) => asksFreeBusy(request) && request.text.includes('2028-');
    google.interfere((request) =>
      isLate(request) ? googleError(status, 'rateLimitExceeded', 'usageLimits') : undefined,
    );
    expect(await syncNow(ana)).toMatchObject({ state: 'failing', problem: { code: 'throttled' } });
    expect(await dayOf(ana)).toEqual(aroundHour(11));
  }
});

test('revoked access needs reconnecting, which keeps the source and revokes nothing', async ({ ana, google }) => {
  const { id } = (await connectGoogle(ana, google)).body.source;
  google.revokeAll();
  expect(await syncNow(ana)).toMatchObject({ state: 'reconnect', problem: { code: 'google_access_ended' } });
  expect(await dayOf(ana)).toEqual(aroundHour(11, 'unknown'));
  await connectGoogle(ana, google);
  expect(await syncNow(ana)).toMatchObject({ id, state: 'ok' });
});

test('disconnecting tells Google, unless someone else uses that account', async ({ ana, ben, google }) => {
  const [hers, his] = [await connectGoogle(ana, google), await connectGoogle(ben, google)];
  await ana.must.delete(`/api/calendar/sources/${hers.body.source.id}`);
  expect(await syncNow(ben)).toMatchObject({ state: 'ok' });
  await ben.must.delete(`/api/calendar/sources/${his.body.source.id}`);
  expect(google.tokens()).toEqual([]);
});
