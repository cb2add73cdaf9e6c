import { describe, expect, test } from 'vitest';
import { calendar, component, event, read, spell, startsIn } from '#test/calendars/calendar-text.ts';

const summerNoon = (zone) => event(`DTSTART;TZID=${zone}:20270701T120000`, 'DURATION:PT1H');
const observance = (start, from, to, ...lines) =>
  component('STANDARD', `DTSTART:${start}`, `TZOFFSETFROM:${from}`, `TZOFFSETTO:${to}`, ...lines);
const zone = (name, ...observances) => component('VTIMEZONE', `TZID:${name}`, ...observances);
const fixed = (name) => zone(name, observance('00010101T000000', '+0500', '+0500'));

describe('a zone with no definition', () => {
  test.each([
    ['US/Eastern', '16:00'],
    ['GMT Standard Time', '11:00'],
    ['"Eastern Standard Time 1"', '16:00'],
    ['/example.org/2005_1/America/Argentina/Buenos_Aires', '15:00'],
    ['custom_Asia/Tokyo', '03:00'],
    ['"tzone://Microsoft/Utc"', '12:00'],
    ['"(UTC+01:00) Amsterdam, Berlin, Bern"', '10:00'],
    ['(GMT-05:00) Eastern Time (US & Canada)', '16:00'],
    ['"(UTC) Dublin, Edinburgh, Lisbon, London"', '11:00'],
    ['"(UTC+05:30) Paris"', '06:30'],
    ['"(UTC-03:30) Newfoundland"', '14:30'],
    ['"(UTC-09:00) Alaska"', '20:00'],
    ['"(UTC+02:00) Kyiv"', '09:00'],
    ['GMT-0300', '15:00'],
  ])('is found from the name %s', (name, start) => {
    const reading = read(calendar(summerNoon(name)), { tz: 'Pacific/Auckland' });
    expect(spell(reading)[0]).toContain(`07-01 ${start}/`);
    expect(reading.warnings).toEqual([]);
  });

  test.each(['Customized Time Zone', 'BST'])("is the owner's, with a warning, for the name %s", (name) => {
    const reading = read(calendar('X-WR-TIMEZONE:Asia/Tokyo', summerNoon(name)));
    expect(spell(reading)).toEqual(['07-01 10:00/07-01 11:00']);
    expect(reading.warnings).toEqual([{ line: 4, code: 'unknown_zone' }]);
  });
});

describe('a definition', () => {
  test('yields to an IANA name, but not to a Windows one, and may follow its events', () => {
    const starts = ['Asia/Tokyo', 'Tokyo Standard Time'].flatMap((name) => startsIn([summerNoon(name), fixed(name)]));
    expect(starts).toEqual(['07-01 03:00', '07-01 07:00']);
  });

  test('answers to each of its names', () => {
    const twice = zone('Here', 'TZID:There', observance('19700101T000000', '+0500', '+0500'));
    expect(['Here', 'There'].flatMap((name) => startsIn([twice, summerNoon(name)]))).toEqual([
      '07-01 07:00',
      '07-01 07:00',
    ]);
  });

  test('that is unreadable yields to the Windows name, with a warning', () => {
    const broken = zone('Tokyo Standard Time', observance('19700101T000000', '+0900', '+5744'));
    const reading = read(calendar(broken, summerNoon('Tokyo Standard Time')));
    expect(spell(reading)).toEqual(['07-01 03:00/07-01 04:00']);
    expect(reading.warnings).toEqual([{ line: 4, code: 'bad_zone' }]);
  });

  test('with several eras agrees with the IANA database on every day', () => {
    const yearly = (month, day, until = '') =>
      `RRULE:FREQ=YEARLY;BYMONTH=${month};BYDAY=${day}${until && `;UNTIL=${until}`}`;
    const eastern = zone(
      'Eastern',
      observance('20071104T020000', '-0400', '-0500', yearly(11, '1SU')),
      observance('20070311T020000', '-0500', '-0400', yearly(3, '2SU')),
      observance('19671029T020000', '-0400', '-0500', yearly(10, '-1SU', '20061029T060000Z')),
      observance('19740106T020000', '-0500', '-0400', 'RDATE:19750223T020000'),
      observance('19760425T020000', '-0500', '-0400', yearly(4, '-1SU', '19860427T020000Z')),
      observance('19870405T020000', '-0500', '-0400', yearly(4, '1SU', '20060402')),
    );
    const nightly = (name) =>
      event(`DTSTART;TZID=${name}:19740101T013000`, 'DURATION:PT1M', 'RRULE:FREQ=DAILY;BYHOUR=1,2');
    const busy = (name) => read(calendar(eastern, nightly(name)), { from: '1974-01-01', to: '2010-01-01' }).busy;
    expect(busy('Eastern').length).toBeGreaterThan(26_000);
    expect(busy('Eastern')).toEqual(busy('America/New_York'));
  });

  test('holds before its first change and long after its last', () => {
    const ended = zone('Old', observance('19900101T000000', '+0100', '+0300', 'RRULE:FREQ=YEARLY;COUNT=2'));
    const future = zone('New', observance('20400101T000000', '+0100', '+0300'));
    expect(startsIn([ended, future, summerNoon('Old'), summerNoon('New')])).toEqual(['07-01 09:00', '07-01 11:00']);
  });
});

test('X-WR-TIMEZONE places zoneless times, but neither UTC nor dates', () => {
  const events = ['20270104T120000', '20270105T120000Z', '20270107'].map((time) =>
    event(`DTSTART:${time}`, 'DURATION:PT1H'),
  );
  expect(startsIn(['X-WR-TIMEZONE:Asia/Tokyo', ...events])).toEqual(['01-04 03:00', '01-05 12:00', '01-06 23:00']);
});
