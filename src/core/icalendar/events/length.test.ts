import { expect, test } from 'vitest';
import { busyIn, event } from '#test/calendars/calendar-text.ts';

// The owner is in Paris, where the clocks go forward on 28 March 2027.
const NOON = 'DTSTART;TZID=Europe/Paris:20270327T120000';

test.each([
  ['a date alone is one day', ['DTSTART;VALUE=DATE:20270328'], '03-27 23:00/03-28 22:00'],
  ['a date that ends on itself is one day', ['DTSTART:20270104', 'DTEND:20270104'], '01-03 23:00/01-04 23:00'],
  ['a date ignores its zone', ['DTSTART;TZID=Asia/Tokyo:20270104', 'DURATION:P1W'], '01-03 23:00/01-10 23:00'],
  ['a midnight marked as a date is one', ['DTSTART;VALUE=DATE:20270104T000000Z'], '01-03 23:00/01-04 23:00'],
  ['days of a duration follow the clock', [NOON, 'DURATION:P1D'], '03-27 11:00/03-28 10:00'],
  ['hours of a duration do not', [NOON, 'DURATION:PT24H'], '03-27 11:00/03-28 11:00'],
  ['an end outranks a duration', [NOON, 'DURATION:PT0S', 'DTEND:20270327T130000'], '03-27 11:00/03-27 12:00'],
  [
    'a flight may land at an earlier hour',
    [NOON, 'DTEND;TZID=America/Vancouver:20270327T110000'],
    '03-27 11:00/03-27 18:00',
  ],
  ['a time that ends on its own date runs to midnight', [NOON, 'DTEND;VALUE=DATE:20270327'], '03-27 11:00/03-27 23:00'],
  [
    'ISO 8601 is understood',
    ['DTSTART:2027-01-04T09:00:00+01:00', 'DTEND:2027-01-04T24:00Z'],
    '01-04 08:00/01-05 00:00',
  ],
  [
    'an event begun years ago is clipped',
    ['DTSTART:20170101T000000Z', 'DTEND:20270102T000000Z'],
    '01-01 00:00/01-02 00:00',
  ],
])('%s', (_, lines, expected) => {
  expect(busyIn([event(...lines)])).toEqual([expected]);
});

test('a time with no end takes no time', () => {
  expect(busyIn([event(NOON)])).toEqual([]);
});

test('every occurrence lasts exactly as long as the first, across a clock change too', () => {
  const night = ['DTSTART;TZID=Europe/Paris:20270320T220000', 'DTEND;TZID=Europe/Paris:20270321T060000'];
  expect(busyIn([event(...night, 'RRULE:FREQ=WEEKLY;COUNT=2')])[1]).toBe('03-27 21:00/03-28 05:00');
});
