import { describe, expect, test } from 'vitest';
import { busyIn, calendar, component, event, read } from '#test/calendars/calendar-text.ts';

const statusOf = (lines, options) => read(calendar(event(...lines)), options).busy[0]?.status ?? 'free';
const HOUR = ['DTSTART:20270104T080000Z', 'DURATION:PT1H'];
const outlook = (status) => `X-MICROSOFT-CDO-BUSYSTATUS:${status}`;
const answer = (status) => `ATTENDEE;PARTSTAT=${status}:MAILTO:Zoe@Example.org`;

describe('an event', () => {
  test.each([
    ['busy', []],
    ['busy', ['STATUS:WHATEVER']],
    ['free', ['STATUS:CANCELLED', outlook('BUSY')]],
    ['free', ['TRANSP:TRANSPARENT', 'STATUS:TENTATIVE']],
    ['tentative', ['STATUS:TENTATIVE']],
    ['free', ['TRANSP:OPAQUE', outlook('WORKINGELSEWHERE')]],
    ['busy', ['TRANSP:TRANSPARENT', 'STATUS:TENTATIVE', outlook('BUSY')]],
    ['unavailable', [outlook('OOF'), answer('NEEDS-ACTION')]],
    ['free', [answer('DECLINED')]],
    ['tentative', [answer('NEEDS-ACTION')]],
    ['tentative', [answer('TENTATIVE')]],
    ['busy', ['ATTENDEE:mailto:zoe@example.org']],
    ['busy', ['ATTENDEE;PARTSTAT=DECLINED:mailto:not-zoe@example.org']],
    ['busy', ['ATTENDEE;CN="A;PARTSTAT=DECLINED":mailto:zoe@example.org']],
    ['busy', [component('VALARM', answer('DECLINED'))]],
    ['free', ['ATTENDEE;EMAIL=zoe@example.org;PARTSTAT=DECLINED:urn:uuid:1']],
    ['free', ['ATTENDEE;PARTSTAT=DECLINED:/123/principal/']],
    ['busy', [answer('DECLINED'), 'ATTENDEE;PARTSTAT=ACCEPTED:/123/principal/']],
  ])('is %s with %j', (status, lines) => {
    expect(statusOf([...HOUR, ...lines], { me: ['mailto:zoe@example.org', '/123/principal/', ''] })).toBe(status);
  });

  test('takes in its journeys only when asked to', () => {
    const trip = [
      event(...HOUR, 'X-APPLE-TRAVEL-DURATION;VALUE=DURATION:PT25M', 'X-APPLE-TRAVEL-RETURN-DURATION:PT1H'),
    ];
    expect(busyIn(trip)).toEqual(['01-04 08:00/01-04 09:00']);
    expect(busyIn(trip, { travelTime: true })).toEqual(['01-04 07:35/01-04 10:00']);
  });
});

test.each([
  ['auto', ['busy', 'busy', 'free', 'free']],
  ['free-unless-opaque', ['free', 'busy', 'free', 'free']],
  ['busy', ['busy', 'busy', 'busy', 'free']],
  ['free', ['free', 'free', 'free', 'free']],
])('the all-day policy "%s" applies to all-day events alone', (allDay, expected) => {
  const lines = ['SUMMARY:Plain', 'TRANSP:OPAQUE', 'TRANSP:TRANSPARENT', 'STATUS:CANCELLED'];
  expect(lines.map((line) => statusOf(['DTSTART;VALUE=DATE:20270104', line], { allDay }))).toEqual(expected);
  expect(lines.map((line) => statusOf([...HOUR, line], { allDay }))).toEqual(['busy', 'busy', 'free', 'free']);
});

test("the all-day policy covers Outlook's all-day events that are written as times", () => {
  const lines = ['DTSTART:20270104T000000', 'DTEND:20270105T000000', 'X-MICROSOFT-CDO-ALLDAYEVENT:TRUE'];
  expect([statusOf(lines, {}), statusOf(lines, { allDay: 'free' })]).toEqual(['busy', 'free']);
});

test('free/busy periods count by their type, and the strongest wins an overlap', () => {
  const periods = component(
    'VFREEBUSY',
    'FREEBUSY;FBTYPE=BUSY-TENTATIVE:20270104T080000Z/PT4H',
    'FREEBUSY;FBTYPE=X-OTHER:20270104T090000Z/20270104T110000Z',
    'FREEBUSY;FBTYPE=BUSY-UNAVAILABLE:20270104T100000Z/PT1H,20270105T100000Z/PT1H',
    'FREEBUSY;FBTYPE=FREE:20270106T080000Z/PT1H',
  );
  expect(busyIn([periods, component('VTODO', ...HOUR)])).toEqual([
    '01-04 08:00/01-04 09:00 tentative',
    '01-04 09:00/01-04 10:00',
    '01-04 10:00/01-04 11:00 unavailable',
    '01-04 11:00/01-04 12:00 tentative',
    '01-05 10:00/01-05 11:00 unavailable',
  ]);
});
