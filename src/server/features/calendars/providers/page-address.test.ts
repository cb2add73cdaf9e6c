import { expect, test } from 'vitest';
import { feedsOfPage } from './page-address.ts';

const HOST = 'https://cal.example';
const feedsAt = (path) => feedsOfPage(new URL(HOST + path)).map(({ href }) => href.replace(HOST, ''));
const nextcloud = (token, root = '') => `${root}/remote.php/dav/public-calendars/${token}?export`;
const google = (id) => `/calendar/ical/${id}/public/basic.ics`;
const ANA = google('ana%40gmail.example');

test.for([
  ['/index.php/apps/calendar/p/T0KEN', nextcloud('T0KEN')],
  ['/apps/calendar/p/T0-KEN/?x=1#top', nextcloud('T0-KEN')],
  ['/my/cloud/index.php/apps/calendar/embed/T0KEN/dayGridMonth/now', nextcloud('T0KEN', '/my/cloud')],
  ['/cloud/apps/calendar/public/T0KEN/Choir', nextcloud('T0KEN', '/cloud')],
  ['/cloud/remote.php/dav/public-calendars/T0KEN/', nextcloud('T0KEN', '/cloud')],
  ['/remote.php/dav/calendars/ana/personal/', '/remote.php/dav/calendars/ana/personal?export'],
  ['/calendar/embed?src=ana%40gmail.example&ctz=Europe%2FParis', ANA],
  ['/calendar/u/0/embed?height=600&src=YW5hQGdtYWlsLmV4YW1wbGU&color=%23039BE5', ANA],
  ['/calendar/htmlembed?src=ana@gmail.example&src=YW5hQGdtYWlsLmV4YW1wbGU', ANA],
  ['/calendar/u/0?cid=YW5hQGdtYWlsLmV4YW1wbGU', ANA],
  ['/calendar/u/1/?cid=YW5hQGdtYWlsLmV4YW1wbGU%3D', ANA],
  ['/calendar?cid=ana@gmail.example', ANA],
  ['/calendar/r?cid=ana@gmail.example', ANA],
  ['/calendar/b/2/r/week/2027/3/2?cid=ana@gmail.example', ANA],
  ['/calendar/hosted/school.example/embed?src=ana@gmail.example', ANA],
  ['/calendar/embed?src=ana+club@gmail.example', google('ana%2Bclub%40gmail.example')],
  ['/calendar/embed?src=fr.french%23holiday%40group.example', google('fr.french%23holiday%40group.example')],
  ['/calendar/render?cid=webcal%3A%2F%2Fclub.example%2Fa.ics%3Fk%3D1', 'https://club.example/a.ics?k=1'],
  ['/owa/calendar/a1@firm.example/b2/calendar.html', '/owa/calendar/a1@firm.example/b2/calendar.ics'],
  ['/owa/calendar/a1/b2/S-1-8/reachcalendar.html', '/owa/calendar/a1/b2/S-1-8/reachcalendar.ics'],
  ['/owa/calendar/a1/b2/cid-C3/index.html', '/owa/calendar/a1/b2/cid-C3/calendar.ics'],
  ['/calendar/0/published/a1/b2/calendar.html?view=month', '/owa/calendar/a1/b2/calendar.ics'],
])('the page at %s has its feed at %s', ([page, feed]) => expect(feedsAt(page)).toEqual([feed]));

test('a page of several calendars has a feed for each', () => {
  expect(feedsAt('/calendar/embed?src=ana@gmail.example&src=b@c')).toEqual([ANA, google('b%40c')]);
  const tokens = ['aB3dE6gH9jK2mN5p', 'Q7rS0tU4vW8xY1zA'];
  expect(feedsAt(`/apps/calendar/p/${tokens.join('-')}`)).toEqual(tokens.map((token) => nextcloud(token)));
});

test.for([
  nextcloud('T0KEN'),
  ANA,
  '/owa/calendar/a1/b2/calendar.ics',
  '/apps/calendar/dayGridMonth/now',
  '/calendar/u/0/r',
  '/calendar/embed?src=',
  '/calendar/export.php?cid=12',
  '/school/calendar?cid=42',
  '/auth/calendar?src=team',
  '/club/calendar.html',
])('%s is not taken for the page of a calendar', (path) => expect(feedsAt(path)).toEqual([]));

test("a page's password stays with its own server", () => {
  const feedOf = (path) => feedsOfPage(new URL(`https://ana:pw@cal.example${path}`))[0].href;
  expect(feedOf('/apps/calendar/p/T0KEN')).toBe(`https://ana:pw@cal.example${nextcloud('T0KEN')}`);
  expect(feedOf('//other.example/apps/calendar/p/T0KEN')).toMatch(/^https:\/\/ana:pw@cal\.example\//);
  expect(feedOf('/calendar/r?cid=https://other.example/a.ics')).toBe('https://other.example/a.ics');
});
