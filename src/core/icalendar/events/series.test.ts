import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { slice } from '#core/availability/timeline.ts';
import { DAY, formatInstant } from '#core/time/instant.ts';
import { busyIn, calendar, event, read, startsIn } from '#test/calendars/calendar-text.ts';

const paris = (name, time) => `${name};TZID=Europe/Paris:2027${time}00`;
const series = (...lines) => event('UID:a', paris('DTSTART', '0104T0900'), 'DURATION:PT1H', ...lines);
const override = (id, start, ...lines) =>
  event('UID:a', paris('RECURRENCE-ID', id), paris('DTSTART', start), 'DURATION:PT1H', ...lines);
const THREE_DAYS = 'RRULE:FREQ=DAILY;COUNT=3';
const daysIn = (parts) => startsIn(parts).map((start) => Number(start.slice(3, 5)));

describe('a series', () => {
  test.each([
    [['RRULE:FREQ=DAILY;UNTIL=20270106T080000Z'], [4, 5, 6]],
    [['RRULE:FREQ=DAILY;UNTIL=20270106T075959Z'], [4, 5]],
    [['RRULE:FREQ=DAILY;UNTIL=20270106T085959'], [4, 5]],
    [['RRULE:FREQ=DAILY;UNTIL=20270106'], [4, 5, 6]],
    [['RRULE:FREQ=DAILY;COUNT=-1;INTERVAL=0;UNTIL=20270105;'], [4, 5]],
    [['RRULE:FREQ=DAILY;UNTIL=20270103'], []],
    [['RRULE:FREQ=WEEKLY,BYDAY=MO,TU,COUNT=3'], [4, 5, 11]],
    [['RDATE:20270105T080000Z\\,20270106T080000Z;20270107T080000Z'], [4, 5, 6, 7]],
    [['RRULE:FREQ=WEEKLY;BYDAY=WE, FR;COUNT=2'], [4, 6, 8]],
    [
      [THREE_DAYS, 'RRULE:FREQ=WEEKLY;COUNT=2'],
      [4, 5, 6, 11],
    ],
    [
      [THREE_DAYS, 'EXDATE:20270104T080000Z'],
      [5, 6],
    ],
    [
      [THREE_DAYS, 'EXDATE:20270105T090000'],
      [4, 6],
    ],
    [
      [THREE_DAYS, 'EXDATE;VALUE=DATE:20270105'],
      [4, 6],
    ],
    [
      [THREE_DAYS, 'EXDATE:20270105T090000Z'],
      [4, 5, 6],
    ],
    [[THREE_DAYS, 'EXRULE:FREQ=DAILY;INTERVAL=2'], [5]],
    [
      ['RDATE:20270102T080000Z,20270109T080000Z', 'EXDATE;TZID=Asia/Tokyo:20270109T170000'],
      [2, 4],
    ],
  ])('with %j occurs on %j', (lines, days) => {
    expect(daysIn([series(...lines)])).toEqual(days);
  });

  test('gives a listed date its usual hour, and a period its own length', () => {
    const listed = series(
      'RDATE;VALUE=DATE:20270107',
      'RDATE;VALUE=PERIOD:20270104T080000Z/PT10M,20200101T000000Z/20270102T000000Z',
    );
    expect(busyIn([listed])).toEqual(['01-01 00:00/01-02 00:00', '01-04 08:00/01-04 08:10', '01-07 08:00/01-07 09:00']);
  });

  test('keeps its wall time through clock changes, and moves a skipped time forward', () => {
    const nightly = event(paris('DTSTART', '0327T0230'), 'DURATION:PT1H', THREE_DAYS);
    expect(startsIn([nightly])).toEqual(['03-27 01:30', '03-28 01:30', '03-29 00:30']);
  });
});

describe('an all-day series', () => {
  const allDay = (...lines) => [event('DTSTART;VALUE=DATE:20270701', ...lines)];

  test.each([
    ['20270702T220000Z', 'Europe/Paris', 3],
    ['20270702T220000Z', 'America/Toronto', 3],
    ['20270702T235959Z', 'Europe/Paris', 2],
    ['20270702T040000Z', 'America/Toronto', 2],
    ['20270703T035959Z', 'America/Toronto', 2],
    ['20270702T120000Z', 'Europe/Paris', 2],
    ['20270702T120000Z', 'Pacific/Auckland', 3],
  ])('until %s, read in %s, lasts %i days', (until, tz, days) => {
    const [{ start, end }] = read(calendar(...allDay(`RRULE:FREQ=DAILY;BYHOUR=9;UNTIL=${until}`)), { tz }).busy;
    expect(end - start).toBe(days * DAY);
  });

  test.each([
    'EXDATE;TZID=Asia/Tokyo:20270702T000000',
    'EXDATE;TZID=America/Toronto:20270701T200000',
    'EXDATE:20270701T220000Z',
    'EXDATE:20270702T000000Z',
  ])('loses 2 July to %s', (line) => {
    expect(startsIn(allDay(THREE_DAYS, line), { tz: 'UTC' })).toEqual(['07-01 00:00', '07-03 00:00']);
  });
});

describe('an override', () => {
  test('moves its occurrence, wherever it stands in the file and however far', () => {
    const away = event('UID:a', 'RECURRENCE-ID:20270104T080000Z', 'DTSTART:20300101T080000Z', 'DURATION:PT1H');
    expect(daysIn([override('0105T0900', '0120T0900'), series(THREE_DAYS), away])).toEqual([6, 20]);
  });

  test('counts without its series, and does not repeat by a rule copied from it', () => {
    expect(daysIn([override('0105T0900', '0120T0900', THREE_DAYS)])).toEqual([20]);
  });

  test('that gives no time changes only the status', () => {
    const marked = (id, status) => event('UID:a', paris('RECURRENCE-ID', id), `STATUS:${status}`);
    const parts = [series(THREE_DAYS), marked('0104T0900', 'CANCELLED'), marked('0105T0900', 'TENTATIVE')];
    expect(busyIn(parts)).toEqual(['01-05 08:00/01-05 09:00 tentative', '01-06 08:00/01-06 09:00']);
  });

  test('is deleted by an EXDATE only in a later version of the series', () => {
    const moved = override('0105T0900', '0120T0900', 'SEQUENCE:1');
    const excluding = (sequence) => series(THREE_DAYS, paris('EXDATE', '0105T0900'), `SEQUENCE:${sequence}`);
    expect(daysIn([excluding(1), moved])).toEqual([4, 6, 20]);
    expect(daysIn([excluding(2), moved])).toEqual([4, 6]);
  });

  test('for this and the future shifts, stretches and marks what follows, except other overrides', () => {
    const onwards = event(
      'UID:a',
      paris('RECURRENCE-ID;RANGE=THISANDFUTURE', '0204T0900'),
      paris('DTSTART', '0205T1400'),
      'DURATION:PT2H',
      'STATUS:TENTATIVE',
    );
    const parts = [series('RRULE:FREQ=MONTHLY;COUNT=4'), onwards, override('0304T0900', '0301T0900')];
    expect(busyIn(parts)).toEqual([
      '01-04 08:00/01-04 09:00',
      '02-05 13:00/02-05 15:00 tentative',
      '03-01 08:00/03-01 09:00',
      '04-05 12:00/04-05 14:00 tentative',
    ]);
  });
});

describe('among versions of an event', () => {
  test('the highest sequence wins, even from outside the window', () => {
    expect(daysIn([series(THREE_DAYS), event('UID:a', 'SEQUENCE:1', 'DTSTART:20200101')])).toEqual([]);
    expect(
      daysIn([override('0105T0900', '0110T0900', 'SEQUENCE:10'), override('0105T0900', '0111T0900', 'SEQUENCE:9')]),
    ).toEqual([10]);
  });

  test('all count at the same sequence', () => {
    expect(daysIn([series(), event('UID:a', paris('DTSTART', '0109T0900'), 'DURATION:PT1H')])).toEqual([4, 9]);
  });
});

test('a narrow window shows just what a wide one shows of it', () => {
  const stamp = (hours) => formatInstant(Date.UTC(2027, 1, 1, hours)).replace(/[-:Z]/g, '');
  const hours = fc.noBias(fc.nat(24 * 90));
  const time = (name) =>
    fc
      .tuple(fc.constantFrom('Pacific/Kiritimati', 'Pacific/Niue', 'Europe/Paris'), hours)
      .map(([zone, at]) => `${name};TZID=${zone}:${stamp(at)}`);
  const rule = fc.tuple(
    fc.constantFrom('DAILY', 'WEEKLY;BYDAY=TU,SU', 'DAILY;INTERVAL=3;BYDAY=MO', 'MONTHLY'),
    fc.oneof(
      fc.nat(9).map((n) => `COUNT=${n + 1}`),
      hours.map((at) => `UNTIL=${stamp(at)}Z`),
    ),
  );
  const anyEvent = fc.tuple(
    fc.constantFrom('UID:a', 'UID:b', 'UID:c'),
    fc.oneof(
      time('DTSTART'),
      hours.map((at) => `DTSTART:${stamp(at).slice(0, 8)}`),
    ),
    fc.oneof(time('DTEND'), fc.constantFrom('DURATION:PT1H', 'DURATION:PT9H', 'DURATION:P9D')),
    fc.oneof(
      rule.map(([pattern, end]) => `RRULE:FREQ=${pattern};${end}`),
      time('RDATE'),
      time('RECURRENCE-ID;RANGE=THISANDFUTURE'),
      fc.constant('SEQUENCE:1'),
    ),
  );
  fc.assert(
    fc.property(fc.array(anyEvent, { maxLength: 4 }), hours, (events, at) => {
      const text = calendar(...events.map((lines) => event(...lines)));
      const start = Date.UTC(2027, 1, 1, at);
      const narrow = read(text, { from: formatInstant(start), to: formatInstant(start + DAY) });
      expect(narrow.busy).toEqual(slice(read(text).busy, { start, end: start + DAY }));
    }),
    { numRuns: 1500 },
  );
});
