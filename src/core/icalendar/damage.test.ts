import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt, calendar, component, event, failsWith, read, sample, spell } from '#test/calendars/calendar-text.ts';
import { MAX_CALENDAR_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_LINE_BYTES, MAX_WARNINGS } from './limits.ts';

const START = 'DTSTART:20270104T080000Z';
const GOOD = event('DTSTART:20270601T080000Z', 'DURATION:PT1H');
const repeating = (rule, start = START) => event(start, 'DURATION:PT1M', `RRULE:${rule}`);

describe('damage', () => {
  test.each([
    ['bad_start', 2, event('SUMMARY:No start')],
    ['bad_start', 3, event('DTSTART:20170230T080000Z')],
    ['bad_end', 4, event('DTSTART:20170104T080000Z', 'DTEND:soon')],
    ['bad_end', 4, event(START, 'DTEND:20270104T070000Z')],
    ['bad_end', 4, event(START, 'DURATION:P1M')],
    ['bad_rule', 4, event(START, 'RRULE:FREQ=FORTNIGHTLY')],
    ['bad_rule', 4, event(START, 'RRULE:FREQ=YEARLY;RSCALE=HEBREW')],
    ['bad_rule', 4, event(START, 'RRULE:FREQ=YEARLY;BYMONTH=13')],
    ['bad_rule', 4, event(START, 'RRULE:FREQ=YEARLY;SKIP=SIDEWAYS')],
    ['bad_rule', 4, event(START, 'RRULE:FREQ=YEARLY;SKIP=FORWARD;BYWEEKNO=53')],
    ['bad_date', 4, event(START, 'RDATE:20270105T080000Z,never')],
    ['bad_date', 4, event(START, 'RECURRENCE-ID:yesterday')],
    ['bad_date', 3, component('VFREEBUSY', 'FREEBUSY:20270104T080000Z')],
    ['bad_line', 6, event(START, 'SUMMARY:Folded\r\n over', 'but not here')],
    ['bad_nesting', 2, `BEGIN:VEVENT\r\n${START}`],
    ['bad_nesting', 3, `${START}\r\nEND:VEVENT`],
    ['bad_nesting', 3, `VERSION:2.0\r\n${event(START).replace(/^(?=\w)/gm, '  ')}`],
    ['unknown_zone', 3, event('DTSTART;TZID=Atlantis:20270104T080000')],
  ])('is a warning (%s, line %i) that leaves the other events', (code, line, damaged) => {
    const reading = read(calendar(damaged, GOOD));
    expect(reading.warnings).toEqual([{ line, code }]);
    expect(spell(reading)).toContain('06-01 08:00/06-01 09:00');
  });

  test('to a rule keeps the series, and to an exclusion rule excludes nothing', () => {
    const series = event(START, 'DURATION:PT1H', 'RRULE:FREQ=MONTHLY;UNTIL=x', 'EXRULE:FREQ=MONTHLY;COUNT=x');
    expect(read(calendar(series)).busy).toHaveLength(12);
  });

  test('to one entry of a list in a rule keeps the others', () => {
    const reading = read(calendar(repeating('FREQ=WEEKLY;BYDAY=MO,JE,TH;BYHOUR=8,25;COUNT=2')));
    expect(spell(reading)).toEqual(['01-04 08:00/01-04 08:01', '01-07 08:00/01-07 08:01']);
    expect(reading.warnings).toEqual([{ line: 5, code: 'bad_rule' }]);
  });

  test('to an override leaves its occurrence in place', () => {
    const series = event('UID:a', START, 'DURATION:PT1H', 'RRULE:FREQ=DAILY;COUNT=2');
    const reading = read(calendar(series, event('UID:a', 'RECURRENCE-ID:20270105T080000Z', 'DTSTART:later')));
    expect(reading).toMatchObject({ busy: { length: 2 }, events: 1, warnings: [{ code: 'bad_start' }] });
  });

  test('does not hide a lost event behind a flood of other warnings', () => {
    const { warnings } = read(calendar(...Array(500).fill('noise'), event('DTSTART:?')));
    expect(warnings).toHaveLength(MAX_WARNINGS + 1);
    expect(warnings.at(-1).code).toBe('bad_start');
  });

  test('counts an event before the last END:VCALENDAR, and warns of one after it', () => {
    expect(read(`${calendar()}${GOOD}\r\nEND:VCALENDAR`).busy).toHaveLength(1);
    expect(read(calendar() + GOOD)).toMatchObject({ busy: [], warnings: [{ line: 3, code: 'outside_calendar' }] });
  });
});

describe('a file is refused', () => {
  test.each([
    ['empty', 'with nothing in it', () => '\ufeff \r\n'],
    ['not_a_calendar', 'that is a web page', () => '<!doctype html>\n<title>Sign in</title>'],
    ['not_a_calendar', 'that is a contact', () => component('VCARD', 'FN:Zoé')],
    ['cut_short', 'whose first calendar has no end', () => `BEGIN:VCALENDAR\r\n${GOOD}\r\n${calendar(GOOD)}`],
    ['too_large', 'over the size limit', () => new ArrayBuffer(MAX_CALENDAR_BYTES + 1)],
    ['too_large', 'with too many entries', () => calendar('UID:\n'.repeat(MAX_ENTRIES))],
    ['too_large', 'with an endless date line', () => calendar(event(`DTSTART:${'1'.repeat(MAX_LINE_BYTES)}`))],
    ['too_deep', 'nested too deep', () => calendar(...Array(MAX_DEPTH).fill('BEGIN:X'))],
    ['too_many_occurrences', 'with an event every second', () => calendar(repeating('FREQ=SECONDLY'))],
    [
      'too_many_occurrences',
      'full of fruitless searches',
      () =>
        calendar(
          ...Array(40).fill(repeating('FREQ=SECONDLY;INTERVAL=2;BYSECOND=1;COUNT=2', 'DTSTART:00010101T000000Z')),
        ),
    ],
  ])('as %s: one %s', (code, _, make) => {
    expect(() => read(make())).toThrow(failsWith(code));
  });

  test('wherever it is cut', () => {
    const text = sample('personal.ics').trimEnd();
    for (let length = 'BEGIN:VCALENDAR'.length; length < text.length; length++) {
      expect(() => read(text.slice(0, length))).toThrow(failsWith('cut_short'));
    }
  });
});

describe('a demanding rule', () => {
  test.each([
    'FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30',
    'FREQ=YEARLY;BYMONTH=4;BYMONTHDAY=31;COUNT=5',
    'FREQ=WEEKLY;BYSETPOS=9',
  ])('that never gives a date leaves only the start: %s', (rule) =>
    expect(spell(read(calendar(repeating(rule))))).toEqual(['01-04 08:00/01-04 08:01']),
  );

  test('is counted through a billion past occurrences', () => {
    const seconds = (Date.parse('2027-01-01T01:00Z') - Date.parse('1990-01-01')) / 1000;
    const series = event('DTSTART:19900101T000000Z', 'DURATION:PT1S', `RRULE:FREQ=SECONDLY;COUNT=${seconds}`);
    expect(spell(read(calendar(series)))).toEqual(['01-01 00:00/01-01 01:00']);
  });
});

test('a mutated file gives a sound timeline or a calendar error, and never its own text', () => {
  const pieces = [
    '\n',
    '\n ',
    ':',
    ';',
    ',',
    '"',
    '/',
    '=',
    '-',
    '0',
    '9999',
    'Z',
    '\0',
    '\xff',
    '\nEND:VEVENT\n',
    '\nBEGIN:VEVENT\n',
    ';BYSETPOS=-1',
    ';RANGE=THISANDFUTURE',
    ';VALUE=DATE',
    '\nRRULE:FREQ=HOURLY\n',
    '\nDURATION:P999999W\n',
  ];
  const edit = fc.tuple(fc.noBias(fc.nat(2000)), fc.nat(12), fc.constantFrom('', ...pieces));
  const files = fc.constantFrom(sample('personal.ics'), sample('office.ics'), sample('phone.vcs'));
  const [from, to] = ['2027-03-01', '2027-04-01'];
  fc.assert(
    fc.property(files, fc.array(edit, { minLength: 1, maxLength: 6 }), (original, edits) => {
      let text = original;
      for (const [at, cut, piece] of edits)
        text = text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut);
      const outcome = attempt(() => read(text, { from, to }));
      expect(outcome.message ?? JSON.stringify(outcome)).not.toMatch(/chorale|planning|example/i);
      const edges = [
        Date.parse(from),
        ...(outcome.busy ?? []).flatMap(({ start, end }) => [start, end]),
        Date.parse(to),
      ];
      expect(edges.every((edge, index) => Number.isInteger(edge) && edge >= (edges[index - 1] ?? edge))).toBe(true);
    }),
    { numRuns: 3000 },
  );
});
