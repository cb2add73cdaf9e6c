import { describe, expect, test } from 'vitest';
import { calendar, event, read, sample, spell } from '#test/calendars/calendar-text.ts';

const readParts = (parts, options = {}) => read(calendar('VERSION:1.0', ...parts), options);
const startsOf = (reading) => spell(reading).map((interval) => interval.split('/')[0]);
const hourAt = (start, ...lines) => event(`DTSTART:${start}`, 'DURATION:PT1H', ...lines);

/** The days of a series that starts on Tuesday 12 January 2027, and any warnings after them. */
function daysOf(lines, to = '2031-01-01') {
  const { busy, warnings } = readParts([hourAt('20270112T090000', ...lines)], { tz: 'UTC', to });
  const days = busy.map(({ start }) => new Date(start).toISOString().slice(0, 10).replace('2027-', ''));
  return [...days, ...warnings.map(({ code }) => code)].join(' ');
}

test("a phone's export keeps its local times, its exceptions and its last day", () => {
  const reading = read(sample('phone.vcs'), { tz: 'Asia/Tokyo' });
  expect(reading.warnings).toEqual([]);
  expect(spell(reading)).toEqual([
    '02-26 08:00/02-26 09:00',
    '03-16 18:00/03-16 19:30',
    '03-25 18:00/03-25 19:30',
    '03-26 08:00/03-26 09:00',
    '03-30 17:00/03-30 18:30',
    '04-01 17:00/04-01 18:30',
    '04-30 07:00/04-30 08:00',
  ]);
});

describe('a rule', () => {
  test.each([
    ['D10 #3', '01-12 01-22 02-01'],
    ['D4', '01-12 01-16'],
    ['D1 20270114T090000Z', '01-12 01-13 01-14'],
    ['D1 20270114T000000Z', '01-12 01-13'],
    ['D1 20270114T000000', '01-12 01-13 01-14'],
    ['D1 20270113', '01-12 01-13'],
    ['D1 #2 20270120T090000', '01-12 01-13'],
    ['D1 20270113T090000 #9', '01-12 01-13'],
    ['D1 #0 20270114T090000', '01-12 01-13 01-14'],
    ['W1 #3', '01-12 01-19 01-26'],
    ['w2  tu th #3', '01-12 01-14 01-26 01-28 02-09 02-11'],
    ['W1 MO TU FR #2', '01-12 01-15 01-18 01-19 01-22'],
    ['MP1 2+ TU #3', '01-12 02-09 03-09'],
    ['MP1 #2', '01-12 02-09'],
    ['MP1 3- #3', '01-12 02-09 03-16'],
    ['MP2 2+ 1- TU WE #5', '01-12 01-13 01-26 01-27 03-09'],
    ['MP1 2+ TU 5+ FR #4', '01-12 01-29 02-09 03-09'],
    ['MD6 #3', '01-12 07-12 2028-01-12'],
    ['MD1 12 31 #4', '01-12 01-31 02-12 03-12'],
    ['MD1 12+ 2- LD #5', '01-12 01-30 01-31 02-12 02-27'],
    ['YM2 #0', '01-12 2029-01-12'],
    ['YM1 1 6 #3', '01-12 06-12 2028-01-12'],
    ['YD1 12 100 #4', '01-12 04-10 2028-01-12 2028-04-09'],
    ['YD3', '01-12 2030-01-12'],
    ['MD1 12\r\n 13 #3', '01-12 01-13 02-12'],
    ['W1 T\r\n U 202701\r\n 19T090000', '01-12 01-19'],
  ])('%j gives %s', (rule, days) => expect(daysOf([`RRULE:${rule}`])).toBe(days));

  test.each([
    ['W1 TU 0900 #2', '01-12 01-19'],
    ['W1 TU #x', '01-12 01-19 01-26'],
    ['W1 TU 20271399T090000', '01-12 01-19 01-26'],
    ['MD1 12 #1 D1 #5', '01-12'],
    ['MD1 12 40 #1', '01-12'],
    ['M30 #2', '01-12'],
  ])('%j is followed as far as it can be, with a warning', (rule, days) =>
    expect(daysOf([`RRULE:${rule}`], '2027-02-01')).toBe(`${days} bad_rule`),
  );

  test('takes lists of dates with semicolons, and a rule for its exceptions', () => {
    const lines = ['RDATE:20270201T090000;20270202T090000;', 'EXDATE:20270113T090000;20270114T000000'];
    expect(daysOf(['RRULE:D1 #6', 'EXRULE:D4', ...lines])).toBe('01-15 01-17 02-01 02-02');
  });

  test('from long ago reaches the window', () => {
    const reading = readParts([hourAt('19990105T090000Z', 'RRULE:W1 TU #0')], { to: '2027-01-13' });
    expect(startsOf(reading)).toEqual(['01-05 09:00', '01-12 09:00']);
  });
});

describe('a quoted-printable value', () => {
  test.each([
    'DESCRIPTION;ENCODING=QUOTED-PRINTABLE:Notes=0D=0A=\r\nSTATUS:CANCELLED=\r\nEND:VEVENT',
    'DESCRIPTION;quoted-printable:One = \ntwo\r\n three=\r\nfour',
    'DESCRIPTION;ENCODING=QUOTED-PRINTABLE:It ends in an empty line=\r\n',
    'DESCRIPTION:Not QUOTED-PRINTABLE, and so a=',
  ])('such as %j neither hides a property nor passes for one', (note) =>
    expect(daysOf([note, 'RRULE:D1'])).toBe('01-12 01-13'),
  );

  test('is decoded when it bears on time', () => {
    const rule = 'RRULE;ENCODING=QUOTED-PRINTABLE:D1=20=\r\n#3';
    expect(daysOf([rule, 'EXDATE;QUOTED-PRINTABLE:202701=\r\n13T090000'])).toBe('01-12 01-14');
  });
});

test.each([
  ['0', '01-12'],
  ['1', ''],
  ['2', '01-12'],
])('with TRANSP:%s, the busy days are %j', (number, days) => expect(daysOf([`TRANSP:${number}`])).toBe(days));

describe('the zone', () => {
  const NEW_YORK = 'DAYLIGHT:TRUE;-04;20270314T020000;20271107T020000;EST;EDT';
  const winterAndSummer = [hourAt('20270112T090000'), hourAt('20270712T090000')];

  test.each([
    [[], '08:00 07:00'],
    [['TZ:-05', NEW_YORK], '14:00 13:00'],
    [[NEW_YORK], '14:00 13:00'],
    [['TZ:+05:30', 'DAYLIGHT:FALSE'], '03:30 03:30'],
    [['TZ:+1000', 'DAYLIGHT:TRUE;+1100;20271003T020000;20270404T030000;;'], '22:00 23:00'],
    [['TZ:America/Chicago'], '15:00 14:00'],
  ])('of %j puts 09:00 in January and July at %s UTC', (lines, times) => {
    const reading = readParts([...lines, ...winterAndSummer]);
    expect(reading.warnings).toEqual([]);
    expect(startsOf(reading).map((start) => start.slice(6))).toEqual(times.split(' '));
  });

  test("goes on past the listed summers if they are those of the owner's zone", () => {
    const parts = ['TZ:-05', NEW_YORK, hourAt('20280712T090000')];
    expect(startsOf(readParts(parts, { to: '2029-01-01', tz: 'America/Toronto' }))).toEqual(['07-12 13:00']);
    expect(startsOf(readParts(parts, { to: '2029-01-01', tz: 'Europe/Paris' }))).toEqual(['07-12 14:00']);
  });

  test('gives the weekdays of a series that starts in UTC', () => {
    const reading = readParts(['TZ:-05', hourAt('20270113T010000Z', 'RRULE:W1 TU #2')]);
    expect(startsOf(reading)).toEqual(['01-13 01:00', '01-20 01:00']);
  });

  test('is reported when it is damaged', () => {
    expect(readParts(['TZ:-05', 'DAYLIGHT:TRUE;-04;spring']).warnings).toEqual([{ line: 4, code: 'bad_zone' }]);
    expect(readParts(['TZ:Atlantis']).warnings).toEqual([{ line: 3, code: 'unknown_zone' }]);
  });

  test('is not taken from the TZ of an iCalendar file', () => {
    expect(startsOf(read(calendar('VERSION:2.0', 'TZ:+00', hourAt('20270112T090000'))))).toEqual(['01-12 08:00']);
  });
});
