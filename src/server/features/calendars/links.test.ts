import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { MAX_CALENDAR_BYTES } from '#core/icalendar/limits.ts';
import { HOUR, MINUTE } from '#core/time/instant.ts';
import { calendar, event } from '#test/calendars/calendar-text.ts';
import { dumpDatabase } from '#test/harness/api-test.ts';
import { createClient } from '#test/harness/client.ts';
import { aroundHour, dayOf, meetingAt, syncNow, test } from '#test/harness/connections.ts';
import { importBusy, PASSWORD } from '#test/harness/people.ts';

const follow = (person, feed, more = {}) => person.must.post('/api/calendar/links', { url: feed.url, ...more });

test('a link is read at once, and adding it again makes no second source', async ({ ana, feed }) => {
  const source = await follow(ana, feed, { name: 'Work' });
  expect(source).toMatchObject({ kind: 'link', name: 'Work', state: 'ok' });
  expect(await dayOf(ana)).toEqual(aroundHour(9));
  expect(await follow(ana, feed)).toMatchObject({ id: source.id, name: 'Work' });
});

test('it syncs by itself about every quarter of an hour, and an unchanged one costs one empty reply', async ({
  app,
  ana,
  feed,
}) => {
  await follow(ana, feed);
  const after = async (minutes) => {
    app.clock.advance(minutes * MINUTE);
    await app.jobs.drain();
    return feed.requests.length;
  };
  expect(await after(11)).toBe(1);
  expect(await after(8)).toBe(2);
  expect(feed.requests[1].headers['if-none-match']).toMatch(/^"\w+"$/);
  expect(await dayOf(ana)).toEqual(aroundHour(9));
  feed.publish(meetingAt(15));
  expect(await after(19)).toBe(3);
  expect(await dayOf(ana)).toEqual(aroundHour(15));
});

function cutInMidReply(_, response) {
  response.writeHead(200, { 'content-length': 9999 }).write('BEGIN:VCALENDAR\r\n', () => response.destroy());
  return {};
}

const FAULTS = {
  provider_error: () => ({ status: 503 }),
  throttled: () => ({ status: 429 }),
  calendar_gone: () => ({ status: 404 }),
  not_a_calendar: () => ({ body: '<html>Sign in</html>' }),
  calendar_incomplete: () => ({ body: meetingAt(15).replace('END:VCALENDAR', '') }),
  redirect_loop: ({ url }) => ({ status: 302, headers: { location: url.href } }),
  calendar_too_large: () => ({
    headers: { 'content-encoding': 'gzip' },
    body: gzipSync(Buffer.alloc(MAX_CALENDAR_BYTES + 1), { level: 1 }),
  }),
};

test('every failed fetch keeps the last good busy time and names its cause', async ({ ana, feed }) => {
  await follow(ana, feed);
  for (const [code, fault] of [
    ...Object.entries(FAULTS),
    ['calendar_incomplete', cutInMidReply],
    ['not_a_calendar', () => ({})],
  ]) {
    feed.interfere(fault);
    expect(await syncNow(ana)).toMatchObject({ state: 'failing', problem: { code } });
    expect(await dayOf(ana)).toEqual(aroundHour(9));
  }
  feed.interfere();
  expect(await syncNow(ana)).toMatchObject({ state: 'ok', problem: null });
});

test('after a day without a good sync, free time is unknown and busy time stays', async ({ app, ana, feed }) => {
  await follow(ana, feed);
  await ana.must.post('/api/auth/login', { email: ana.email, password: PASSWORD, stayConnected: true });
  feed.interfere(FAULTS.provider_error);
  app.clock.advance(24 * HOUR - MINUTE);
  expect(await dayOf(ana)).toEqual(aroundHour(9));
  app.clock.advance(2 * MINUTE);
  expect(await syncNow(ana)).toMatchObject({ freshness: 'stale' });
  expect(await dayOf(ana)).toEqual(aroundHour(9, 'unknown'));
});

test('a revoked link is unknown at once, is left alone, and can be reconnected', async ({ app, ana, feed }) => {
  const { id } = await follow(ana, feed);
  feed.interfere(() => ({ status: 401 }));
  expect(await syncNow(ana)).toMatchObject({ state: 'reconnect', problem: { code: 'link_revoked' } });
  expect(await dayOf(ana)).toEqual(aroundHour(9, 'unknown'));
  app.clock.advance(5 * HOUR);
  await app.jobs.drain();
  expect(feed.requests).toHaveLength(2);
  feed.interfere();
  expect(await follow(ana, { url: `${feed.url}?new` }, { replaces: id })).toMatchObject({ id, state: 'ok' });
  expect(await dayOf(ana)).toEqual(aroundHour(9));
});

test('a provider that asks us to wait is not called before then', async ({ app, ana, feed }) => {
  await follow(ana, feed);
  feed.interfere(() => ({ status: 429, headers: { 'retry-after': '3600' } }));
  await syncNow(ana);
  for (const [minutes, requests] of [
    [59, 2],
    [2, 3],
  ]) {
    app.clock.advance(minutes * MINUTE);
    await app.jobs.drain();
    expect(feed.requests).toHaveLength(requests);
  }
});

test('a link that fails at first stores nothing, and says why beside its field', async ({ ana, feed }) => {
  const refusalOf = async (url) => (await ana.post('/api/calendar/links', { url })).body;
  expect(await refusalOf(`${feed.origin}/other.ics`)).toMatchObject({
    code: 'calendar_gone',
    fields: { url: expect.any(String) },
  });
  expect(await refusalOf('webcal://nowhere.example/a.ics')).toMatchObject({ code: 'unreachable' });
  for (const url of ['file:///etc/hosts', 'hello']) expect((await refusalOf(url)).fields.url).toContain('https://');
  expect(await ana.must.get('/api/calendar/sources')).toEqual([]);
});

test('a private address is refused unless the operator allows it', async ({ startConnected, feed }) => {
  const ana = await (await startConnected({ ALLOW_PRIVATE_HOSTS: '' })).signUp('Ana');
  expect((await ana.post('/api/calendar/links', { url: feed.url })).body.code).toBe('address_refused');
  expect(feed.requests).toEqual([]);
});

test('all-day events count as their owner chooses, although the feed is unchanged', async ({ ana, feed }) => {
  feed.publish(calendar(event('DTSTART;VALUE=DATE:20270302')));
  const { id, calendars } = await follow(ana, feed);
  expect(await dayOf(ana)).toEqual(['07:00 busy']);
  await ana.must.put(`/api/calendar/sources/${id}/calendars`, { calendars: [{ id: calendars[0].id, allDay: 'free' }] });
  await syncNow(ana);
  expect(await dayOf(ana)).toEqual(['07:00 available']);
});

test('disconnecting erases the busy time, the link and its job, even during a sync', async ({
  app,
  ana,
  ben,
  feed,
}) => {
  const { id } = await follow(ana, feed);
  expect((await ben.delete(`/api/calendar/sources/${id}`)).status).toBe(404);
  feed.publish(meetingAt(15));
  feed.interfere(async () => void (await ana.must.delete(`/api/calendar/sources/${id}`)));
  expect(await ana.must.post('/api/calendar/sync')).toEqual([]);
  expect(await dayOf(ana)).toEqual(['07:00 unknown']);
  expect(await dumpDatabase(app)).not.toContain(id);
});

test('under another key, a connection asks to be reconnected', async ({ app, ana, feed, startConnected }) => {
  await follow(ana, feed);
  await app.stop();
  const restarted = await startConnected({ SECRET_KEY: 'another key, of at least 32 characters' });
  const source = await syncNow(createClient(restarted.address, { cookie: ana.cookie() }));
  expect(source).toMatchObject({ state: 'reconnect', problem: { code: 'key_changed' } });
});

test('a file that is named like a link is added beside it', async ({ ana, feed }) => {
  await follow(ana, feed, { name: 'Work' });
  await importBusy(ana, [], { name: 'Work' });
  expect((await ana.must.get('/api/calendar/sources')).map(({ kind }) => kind).sort()).toEqual(['file', 'link']);
  expect(await dayOf(ana)).toEqual(aroundHour(9));
});
