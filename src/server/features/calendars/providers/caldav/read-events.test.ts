import { expect } from 'vitest';
import { untilTestEnds } from '#test/harness/api-test.ts';
import { aroundHour, test as base, dayOf, meetingAt, syncNow } from '#test/harness/connections.ts';
import { requireDigest } from '#test/stand-ins/digest.ts';
import { dataOf, ETAG, propstat, startZoho, wholeStatus, ZOHO_CALENDAR } from '#test/stand-ins/zoho.ts';

const LOGIN = { username: 'ana', password: 'sécret' };
const DATA = '<C:calendar-data/>';
const NOTHING_FOUND = propstat(404, `<D:getetag/>${DATA}`);
const OWN_ROW = '/caldav/ana@zoho.example/events';

const test = base.extend({
  zoho: async ({ task: _ }, use) => use(await untilTestEnds(startZoho())),
  app: async ({ startConnected, zoho }, use) => use(await startConnected({ ALLOW_PRIVATE_HOSTS: zoho.host })),
});

const connect = async (person, zoho, login = {}) =>
  (await person.post('/api/calendar/caldav/connect', { url: zoho.origin, ...LOGIN, ...login })).body;
const meeting = (hour) => ({ fetched: ETAG + dataOf(meetingAt(hour)) });
const isMultiget = ({ text }) => text.includes('calendar-multiget');

test('only the events that come without data are asked for, a hundred at a time', async ({ ana, zoho }) => {
  zoho.account.events = [
    { listed: dataOf(meetingAt(8)) },
    ...Array(200).fill(meeting(10)),
    { ...meeting(12), listed: ETAG + propstat(404, DATA) },
    { ...meeting(14), listed: NOTHING_FOUND },
    { ...meeting(16), listed: propstat(200, DATA) },
    { ...meeting(18), listed: propstat(403, DATA) },
  ];
  await connect(ana, zoho);
  const busy = (await dayOf(ana)).filter((part) => part.endsWith('busy')).map((part) => part.slice(0, 2));
  expect(busy).toEqual(['08', '10', '12', '14', '16', '18']);
  expect(zoho.requests.filter(isMultiget).map(({ text }) => text.match(/<d:href>/g).length)).toEqual([100, 100, 4]);
});

test.for([
  ['an event that is listed as deleted', { listed: wholeStatus(404) }],
  ['a listed event that then answers 404', { fetched: wholeStatus(404) }],
  ['a listed event that then answers 404 inside a propstat', { fetched: NOTHING_FOUND }],
  ['an event that answers 404 inside a propstat both times', { listed: NOTHING_FOUND, fetched: NOTHING_FOUND }],
  ["the calendar's own row", { path: ZOHO_CALENDAR }],
  ["the calendar's own row without its slash", { path: OWN_ROW, listed: ETAG + propstat(404, DATA) }],
  ["the calendar's own row as a whole address", { path: `https://p1.zoho.example${OWN_ROW}` }],
])('%s takes no time and stops no sync', async ([_, entry], { ana, zoho }) => {
  zoho.account.events = [entry, meeting(9)];
  await connect(ana, zoho);
  expect(await dayOf(ana)).toEqual(aroundHour(9));
  zoho.account.events = [entry];
  expect(await syncNow(ana)).toMatchObject({ state: 'ok' });
  expect(await dayOf(ana)).toEqual(['07:00 available']);
});

test.for([
  ['an event is left out of the multiget', [meeting(15), {}]],
  ['an event is forbidden', [meeting(15), { fetched: wholeStatus(403) }]],
  ["an event's data is forbidden", [meeting(15), { fetched: propstat(404, '<D:getetag/>') + propstat(403, DATA) }]],
  ["an event's data fails", [meeting(15), { fetched: propstat(500, DATA) }]],
  ["an event's data is empty", [meeting(15), { fetched: propstat(200, DATA) }]],
  ['an event exists but its data is not found', [meeting(15), { fetched: ETAG + propstat(404, DATA) }]],
  ['an event is cut short', [meeting(15), { fetched: dataOf(meetingAt(9).slice(0, -20)) }]],
  ['a forbidden event is then not found', [meeting(15), { listed: wholeStatus(403), fetched: wholeStatus(404) }]],
  ['none of the listed events is found', Array(2).fill({ fetched: wholeStatus(404) })],
  ['the list is cut short', [meeting(15), { path: OWN_ROW, listed: wholeStatus(507) }]],
  ['the calendar itself is not found', [{ path: OWN_ROW, listed: wholeStatus(404) }]],
])('when %s, the last good busy time stays', async ([_, events], { ana, zoho }) => {
  zoho.account.events = [meeting(9)];
  await connect(ana, zoho);
  zoho.account.events = events;
  expect(await syncNow(ana)).toMatchObject({ state: 'failing', problem: { code: 'calendar_incomplete' } });
  expect(await dayOf(ana)).toEqual(aroundHour(9));
});

test.for([
  [{ status: 501 }, 'calendar_incomplete'],
  [{ status: 404 }, 'calendar_incomplete'],
  [{ status: 207, body: '<multistatus><response>' }, 'calendar_incomplete'],
  [{ status: 429 }, 'throttled'],
])('a later multiget that answers %j fails the whole calendar as %s', async ([reply, code], { ana, zoho }) => {
  zoho.account.events = Array(101).fill(meeting(9));
  zoho.interfere(({ text }) => (text.includes('/100%40') ? reply : undefined));
  expect(await connect(ana, zoho)).toMatchObject({ code });
});

test('a list that is too long is refused before any of it is fetched', async ({ ana, zoho }) => {
  zoho.account.events = Array(20_001).fill({});
  expect(await connect(ana, zoho)).toMatchObject({ code: 'calendar_too_complex' });
  expect(zoho.requests.filter(isMultiget)).toEqual([]);
});

test('a server that asks for Digest connects and syncs, and a wrong password says so', async ({ ana, zoho }) => {
  zoho.account.events = [meeting(9)];
  zoho.interfere(requireDigest(LOGIN));
  expect(await connect(ana, zoho, { password: 'wrong' })).toMatchObject({ code: 'credentials_refused' });
  expect(await connect(ana, zoho)).toMatchObject({ state: 'ok' });
  zoho.account.events = [meeting(15)];
  await syncNow(ana);
  expect(await dayOf(ana)).toEqual(aroundHour(15));
});
