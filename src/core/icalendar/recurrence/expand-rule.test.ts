import fc from 'fast-check';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '#core/time/instant.ts';
import { Budget } from '../budget.ts';
import { expandRule } from './expand-rule.ts';
import { parseRule } from './rule.ts';

const iso = (wall) => new Date(wall).toISOString().slice(0, 19);
const expand = (text, start, from, end) => expandRule(parseRule(text).rule, start, { start: from, end }, new Budget());

// Each row is the rule, its start, and what follows from it.
test.each([
  ['MONTHLY;COUNT=3', '2027-01-31', '2027-01-31 2027-03-31 2027-05-31'],
  ['YEARLY;COUNT=2', '2096-02-29', '2096-02-29 2104-02-29'],
  ['MONTHLY;BYMONTHDAY=-1,1;COUNT=3', '2028-01-31', '2028-01-31 2028-02-01 2028-02-29'],
  ['MONTHLY;BYDAY=5FR,-5MO;COUNT=3', '2027-01-29', '2027-01-29 2027-03-01 2027-04-30'],
  ['MONTHLY;BYDAY=FR;BYMONTHDAY=13;COUNT=2', '2027-08-13', '2027-08-13 2028-10-13'],
  ['MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-1;COUNT=3', '2027-01-29', '2027-01-29 2027-02-01 2027-02-26'],
  ['WEEKLY;BYDAY=MO,WE,FR;BYSETPOS=2;COUNT=2', '2027-01-06', '2027-01-06 2027-01-13'],
  ['WEEKLY;INTERVAL=2;BYDAY=TU,SU;WKST=MO;COUNT=3', '2027-01-05', '2027-01-05 2027-01-10 2027-01-19'],
  ['WEEKLY;INTERVAL=2;BYDAY=TU,SU;WKST=SU;COUNT=3', '2027-01-05', '2027-01-05 2027-01-17 2027-01-19'],
  ['YEARLY;BYDAY=20MO,-1SU;COUNT=2', '2027-05-17', '2027-05-17 2027-12-26'],
  ['YEARLY;BYMONTH=3,10;BYDAY=-1SU;COUNT=2', '2027-03-28', '2027-03-28 2027-10-31'],
  ['YEARLY;BYMONTHDAY=15;COUNT=2', '2027-01-15', '2027-01-15 2027-02-15'],
  ['YEARLY;BYYEARDAY=60,-366;COUNT=3', '2027-03-01', '2027-03-01 2028-01-01 2028-02-29'],
  ['YEARLY;BYYEARDAY=365,-1;COUNT=3', '2027-12-31', '2027-12-31 2028-12-30 2028-12-31'],
  ['YEARLY;BYWEEKNO=1;COUNT=3', '2024-12-30', '2024-12-30 2025-12-29 2027-01-04'],
  ['YEARLY;INTERVAL=2;BYWEEKNO=1;BYDAY=MO;COUNT=2', '2024-12-30', '2024-12-30 2027-01-04'],
  ['YEARLY;BYWEEKNO=53;BYDAY=SA;COUNT=2', '2027-01-02', '2027-01-02 2033-01-01'],
  ['YEARLY;BYWEEKNO=-1;BYDAY=SU;WKST=SU;COUNT=2', '2026-12-27', '2026-12-27 2027-12-26'],
  ['DAILY;BYHOUR=9,18;BYMINUTE=0,30;BYSETPOS=-2;COUNT=2', '2027-01-04T18:00', '2027-01-04T18:00 2027-01-05T18:00'],
  ['HOURLY;INTERVAL=7;BYDAY=TU;COUNT=2', '2027-01-04T09:15', '2027-01-05T06:15 2027-01-05T13:15'],
  ['HOURLY;BYMINUTE=0,20,40;BYSETPOS=2;COUNT=2', '2027-01-04T23:20', '2027-01-04T23:20 2027-01-05T00:20'],
  ['MINUTELY;INTERVAL=50;BYHOUR=9;COUNT=3', '2027-01-04T09:00', '2027-01-04T09:00 2027-01-04T09:50 2027-01-05T09:10'],
  ['SECONDLY;INTERVAL=45;BYSECOND=30;COUNT=2', '1969-12-31T23:59:30', '1969-12-31T23:59:30 1970-01-01T00:02:30'],
  ['MONTHLY;RSCALE=GREGORIAN;SKIP=OMIT;COUNT=2', '2027-01-31', '2027-01-31 2027-03-31'],
  ['MONTHLY;RSCALE=GREGORIAN;SKIP=BACKWARD;COUNT=3', '2028-01-30', '2028-01-30 2028-02-29 2028-03-30'],
  ['MONTHLY;SKIP=FORWARD;COUNT=4', '2027-01-31', '2027-01-31 2027-03-01 2027-03-31 2027-05-01'],
  ['MONTHLY;SKIP=FORWARD;INTERVAL=3;COUNT=3', '2027-01-31', '2027-01-31 2027-05-01 2027-07-31'],
  ['YEARLY;SKIP=BACKWARD;INTERVAL=2;COUNT=3', '2024-02-29', '2024-02-29 2026-02-28 2028-02-29'],
  ['YEARLY;SKIP=FORWARD;COUNT=2', '2028-02-29', '2028-02-29 2029-03-01'],
  ['YEARLY;SKIP=FORWARD;BYMONTH=1,4;COUNT=3', '2027-01-31', '2027-01-31 2027-05-01 2028-01-31'],
  ['MONTHLY;SKIP=BACKWARD;BYMONTHDAY=28,29,30;COUNT=3', '2027-01-30', '2027-01-30 2027-02-28 2027-03-28'],
  ['MONTHLY;SKIP=FORWARD;BYMONTHDAY=1,31;COUNT=3', '2027-02-01', '2027-02-01 2027-03-01 2027-03-31'],
  ['MONTHLY;SKIP=FORWARD;BYMONTHDAY=-30;COUNT=3', '2027-01-02', '2027-01-02 2027-02-01 2027-03-02'],
  ['MONTHLY;SKIP=BACKWARD;BYMONTHDAY=-30;COUNT=3', '2027-01-02', '2027-01-02 2027-01-31 2027-03-02'],
  ['MONTHLY;SKIP=BACKWARD;BYMONTHDAY=31;BYDAY=FR;COUNT=2', '2027-04-30', '2027-04-30 2027-12-31'],
  ['YEARLY;SKIP=FORWARD;BYMONTH=2;BYMONTHDAY=30;BYDAY=1MO;COUNT=2', '2027-03-01', '2027-03-01 2032-03-01'],
  ['MONTHLY;SKIP=FORWARD;BYMONTHDAY=15,30,31;BYSETPOS=-2;COUNT=3', '2027-01-30', '2027-01-30 2027-02-15 2027-03-30'],
  ['YEARLY;SKIP=BACKWARD;BYYEARDAY=366;COUNT=2', '2028-12-31', '2028-12-31 2029-12-31'],
  ['YEARLY;SKIP=FORWARD;BYYEARDAY=366;COUNT=2', '2028-12-31', '2028-12-31 2030-01-01'],
  ['DAILY;SKIP=BACKWARD;BYMONTHDAY=31;COUNT=2', '2027-01-31', '2027-01-31 2027-03-31'],
  [
    'MONTHLY;SKIP=FORWARD;BYMONTHDAY=1,31;BYHOUR=9,18;BYSETPOS=1,-1;COUNT=3',
    '2027-02-01T09:00',
    '2027-02-01T09:00 2027-03-01T09:00 2027-03-01T18:00',
  ],
])('FREQ=%s from %s gives %s', (rule, start, expected) => {
  const wall = (text) => Date.parse(text.includes('T') ? `${text}Z` : text);
  const found = expand(`FREQ=${rule}`, wall(start), -Infinity, Date.UTC(2200, 0));
  expect(found.map(iso)).toEqual(expected.split(' ').map(wall).map(iso));
});

const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const part = (name, values, maxLength = 3) =>
  fc.subarray(values, { minLength: 1, maxLength }).map((list) => `;${name}=${list}`);
const maybe = (arbitrary) => fc.oneof(fc.constant(''), arbitrary);
const joined = (...parts) =>
  fc.tuple(...parts.map((one) => (typeof one === 'string' ? fc.constant(one) : one))).map((texts) => texts.join(''));
const interval = maybe(part('INTERVAL', [2, 3, 5], 1));
const count = maybe(part('COUNT', [1, 4, 30, 200], 1));
const weekStart = maybe(part('WKST', WEEKDAYS, 1));
const weekdays = part('BYDAY', WEEKDAYS);
const nthWeekdays = part('BYDAY', ['1MO', '2TU', '4SA', '-1SU', '-2FR']);
const months = part('BYMONTH', [1, 2, 6, 11, 12]);
const monthDays = part('BYMONTHDAY', [1, 13, 28, 31, -1]);
const hours = part('BYHOUR', [0, 9, 23]);
const starts = fc.integer({ min: 0, max: 24 * 3000 }).map((hour) => Date.UTC(2020, 0, 1, hour, 30));

test('rules give what ical.js gives', () => {
  // Only the shapes that ical.js itself gets right. The table above has the others.
  const rules = fc.oneof(
    joined('FREQ=HOURLY', part('INTERVAL', [5, 31], 1)),
    joined('FREQ=DAILY', interval, maybe(weekdays), maybe(months), maybe(hours)),
    joined('FREQ=WEEKLY', interval, weekStart, maybe(weekdays)),
    joined('FREQ=MONTHLY', interval, maybe(fc.oneof(weekdays, nthWeekdays, monthDays))),
    joined('FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR', part('BYSETPOS', [1, 3, -1], 1)),
    joined('FREQ=YEARLY', interval, months, fc.oneof(weekdays, nthWeekdays, part('BYMONTHDAY', [1, 13, 28]))),
    joined('FREQ=YEARLY', interval, part('BYYEARDAY', [1, 100, 364, -1])),
  );
  fc.assert(
    fc.property(rules, count, starts, (pattern, limit, roughStart) => {
      // RFC 5545 leaves a series undefined unless its start fits its rule.
      const [start] = expand(pattern, roughStart, roughStart, roughStart + 3000 * DAY);
      fc.pre(start !== undefined);
      const end = start + 1200 * DAY;
      const iterator = ICAL.Recur.fromString(pattern + limit).iterator(ICAL.Time.fromDateTimeString(iso(start)));
      const expected = [];
      for (let next = iterator.next(); next && `${next}` < iso(end); next = iterator.next()) expected.push(`${next}`);
      expect(expand(pattern + limit, start, start, end).map(iso)).toEqual(expected);
    }),
    { numRuns: 200 },
  );
});

test('jumping to the window equals walking from the start', () => {
  const rarely = (arbitrary) => maybe(maybe(arbitrary));
  const rules = joined(
    fc.oneof(
      joined('FREQ=', fc.constantFrom('YEARLY', 'MONTHLY', 'WEEKLY', 'DAILY', 'HOURLY'), interval),
      fc.constantFrom('FREQ=MINUTELY;INTERVAL=431', 'FREQ=SECONDLY;INTERVAL=40007'),
    ),
    count,
    weekStart,
    maybe(part('SKIP', ['BACKWARD', 'FORWARD'], 1)),
    maybe(fc.oneof(weekdays, nthWeekdays)),
    ...[
      months,
      monthDays,
      hours,
      part('BYWEEKNO', [1, 20, 53, -1]),
      part('BYYEARDAY', [1, 60, -1]),
      part('BYSETPOS', [1, 2, -1]),
    ].map(rarely),
  );
  fc.assert(
    fc.property(rules, starts, fc.nat(24 * 900), fc.nat(24 * 400), (rule, start, hoursBefore, hoursLong) => {
      const from = start + hoursBefore * HOUR;
      const end = from + hoursLong * HOUR;
      const walked = expand(rule, start, start, end + 400 * DAY).filter((wall) => wall >= from && wall < end);
      expect(expand(rule, start, from, end)).toEqual(walked);
    }),
    { numRuns: 1000 },
  );
});

test('in any window, SKIP gives the days that naming and moving each date by hand gives', () => {
  const options = fc.record({
    skip: fc.constantFrom('BACKWARD', 'FORWARD'),
    days: fc.subarray([1, 28, 29, 30, 31, -1, -29, -30, -31], { minLength: 1, maxLength: 3 }),
    step: fc.integer({ min: 1, max: 3 }),
    limit: fc.constantFrom(undefined, 3, 20),
  });
  fc.assert(
    fc.property(options, fc.nat(400), fc.nat(500), fc.nat(40), ({ skip, days, step, limit }, first, before, long) => {
      const start = Date.UTC(2027, 0, first);
      const dayIn = (month, day) =>
        Date.UTC(new Date(start).getUTCFullYear(), new Date(start).getUTCMonth() + month, day);
      const named = Array.from({ length: 30 }, (_, index) => index * step).flatMap((month) => {
        const [opening, next] = [dayIn(month, 1), dayIn(month + 1, 1)];
        const back = skip === 'BACKWARD' ? DAY : 0;
        return days.map((day) => {
          const date = day > 0 ? dayIn(month, day) : next + day * DAY;
          if (date >= next) return next - back;
          return date < opening ? opening - back : date;
        });
      });
      const all = [...new Set(named)].filter((date) => date >= start).sort((a, b) => a - b);
      const [from, end] = [start + before * DAY, start + (before + long) * DAY];
      const rule = `FREQ=MONTHLY;SKIP=${skip};INTERVAL=${step};BYMONTHDAY=${days};COUNT=${limit ?? 0}`;
      expect(expand(rule, start, from, end)).toEqual(all.slice(0, limit).filter((date) => date >= from && date < end));
    }),
    { numRuns: 2000 },
  );
});
