import { expect } from 'vitest';
import { aroundHour, dayOf, meetingAt, syncNow, test } from '#test/harness/connections.ts';
import { requireDigest } from '#test/stand-ins/digest.ts';

const WEB_PAGE = { headers: { 'content-type': 'text/html' }, body: '<!doctype html><title>Calendar</title>' };
const GOOGLE_PAGE = '/calendar/embed?src=ana%40gmail.example';
const GOOGLE_FEED = '/calendar/ical/ana%40gmail.example/public/basic.ics';

const addressOf = ({ url }) => url.pathname + url.search;
const add = async (person, url) => (await person.post('/api/calendar/links', { url })).body;
const serve = (server, replies) => server.interfere((request) => replies[addressOf(request)] ?? { status: 404 });

test.for([
  ['/cloud/index.php/apps/calendar/p/T0KEN', '/cloud/remote.php/dav/public-calendars/T0KEN?export'],
  [GOOGLE_PAGE, GOOGLE_FEED],
  ['/owa/calendar/a1/b2/calendar.html', '/owa/calendar/a1/b2/calendar.ics'],
])('the page at %s connects, and later syncs go straight to its feed', async ([page, address], { ana, feed }) => {
  serve(feed, { [page]: WEB_PAGE, [address]: { body: meetingAt(15) } });
  expect(await add(ana, feed.origin + page)).toMatchObject({ state: 'ok' });
  expect(await dayOf(ana)).toEqual(aroundHour(15));
  serve(feed, { [page]: WEB_PAGE, [address]: { body: meetingAt(17) } });
  await syncNow(ana);
  expect(await dayOf(ana)).toEqual(aroundHour(17));
  expect(feed.requests.map(addressOf)).toEqual([page, address, address]);
});

test.for([{ status: 401 }, { status: 500 }, { status: 302, headers: { location: GOOGLE_PAGE } }])(
  'a page that answers $status still leads to its feed',
  async (reply, { ana, feed }) => {
    serve(feed, { [GOOGLE_PAGE]: reply, [GOOGLE_FEED]: { body: meetingAt(15) } });
    await add(ana, feed.origin + GOOGLE_PAGE);
    expect(await dayOf(ana)).toEqual(aroundHour(15));
  },
);

test('an address that looks like a page but gives a feed is kept, even through a bad day', async ({ ana, feed }) => {
  const other = { [GOOGLE_FEED]: { body: meetingAt(17) } };
  serve(feed, { ...other, [GOOGLE_PAGE]: { ...WEB_PAGE, body: `\ufeff${meetingAt(15)}` } });
  await add(ana, feed.origin + GOOGLE_PAGE);
  serve(feed, { ...other, [GOOGLE_PAGE]: WEB_PAGE });
  expect(await syncNow(ana)).toMatchObject({ state: 'failing', problem: { code: 'not_a_calendar' } });
  expect(await dayOf(ana)).toEqual(aroundHour(15));
});

test.for([{ status: 404 }, { status: 403 }, { status: 302, headers: { location: '/sign-in' } }])(
  'a Google calendar whose feed answers $status is said not to be public',
  async (reply, { ana, feed }) => {
    serve(feed, { [GOOGLE_PAGE]: WEB_PAGE, '/sign-in': WEB_PAGE, [GOOGLE_FEED]: reply });
    for (const address of [GOOGLE_PAGE, GOOGLE_FEED]) {
      expect(await add(ana, feed.origin + address)).toMatchObject({
        code: 'google_calendar_not_public',
        fields: { url: expect.stringContaining('secret address') },
      });
    }
  },
);

test('a page of several calendars is refused, and none of them is read alone', async ({ ana, feed }) => {
  const page = `${GOOGLE_PAGE}&src=work%40gmail.example`;
  serve(feed, { [page]: WEB_PAGE, [GOOGLE_FEED]: { body: meetingAt(15) } });
  expect(await add(ana, feed.origin + page)).toMatchObject({ code: 'several_calendars' });
  expect(await dayOf(ana)).toEqual(['07:00 unknown']);
});

test('a link signs in with Digest, and says when its password is wrong or missing', async ({ ana, feed }) => {
  feed.interfere(requireDigest({ username: 'zoé@home', password: 'p@ss:€' }));
  const withPassword = (password) => Object.assign(new URL(feed.url), { username: 'zoé@home', password }).href;
  expect(await add(ana, feed.url)).toMatchObject({ code: 'link_revoked' });
  expect(await add(ana, withPassword('wrong'))).toMatchObject({ code: 'credentials_refused' });
  expect(await add(ana, withPassword('p@ss:€'))).toMatchObject({ state: 'ok' });
  expect(await syncNow(ana)).toMatchObject({ state: 'ok' });
  expect(await dayOf(ana)).toEqual(aroundHour(9));
});

test('a link that sets a cookie and then redirects to webcal: connects and syncs', async ({ ana, feed }) => {
  feed.interfere(({ url, headers }) => {
    if (url.pathname !== '/subscribe') return headers.cookie === 'seen=1' ? undefined : { status: 403 };
    return { status: 302, headers: { location: feed.url.replace('http:', 'webcal:'), 'set-cookie': 'seen=1' } };
  });
  await add(ana, `${feed.origin}/subscribe`);
  feed.publish(meetingAt(15));
  expect(await syncNow(ana)).toMatchObject({ state: 'ok' });
  expect(await dayOf(ana)).toEqual(aroundHour(15));
});
