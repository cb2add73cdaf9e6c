import fc from 'fast-check';
import { expect, test } from 'vitest';
import { availabilityOf, holds, RANGE, STEP, schedule, stepsOf, strongest } from '#test/harness/schedules.ts';
import { filled, overlay } from '../availability/timeline.ts';
import { finish } from '../steps.ts';
import { ianaZone } from '../time/iana-zone.ts';
import { DAY, formatInstant, HOUR, MINUTE } from '../time/instant.ts';
import { dateAt, toWallTime } from '../time/zone.ts';
import { awkwardness } from './awkwardness.ts';
import * as suggest from './suggest.ts';

const PARIS = ianaZone('Europe/Paris');

const suggestTimes = (people, question) => finish(suggest.suggestTimes(people, question)).flat();

const participant = fc.tuple(schedule, fc.boolean()).map(([schedule, isRequired]) => ({
  intervals: availabilityOf(schedule, RANGE),
  zone: schedule.zone,
  isRequired,
}));

/** Lower is better, or undefined for a time that is ruled out. */
function score(people, start, length) {
  const statuses = people.map(({ intervals }) =>
    strongest(stepsOf({ start, end: start + length }).map((step) => intervals.find(holds(step)).status)),
  );
  if (people.some(({ isRequired }, index) => isRequired && /busy|unavailable/.test(statuses[index]))) return undefined;
  const count = (...wanted) => statuses.filter((status) => wanted.includes(status)).length;
  const worstHour = Math.max(...people.map(({ zone }) => awkwardness(zone, start, length)));
  return [people.length - count('available'), count('tentative', 'unknown'), worstHour, start];
}

const compare = (a, b) => a.map((value, index) => value - b[index]).find(Boolean) ?? 0;

/** The rules are written out again here, independently. RANGE is Friday 26 to Monday 29 March, in Paris. */
const inParis = (instant) => new Date(toWallTime(PARIS, instant));
const isWeekend = (instant) => [0, 6].includes(inParis(instant).getUTCDay());
const isEvening = (instant) => inParis(instant).getUTCHours() >= 18;
const ALLOWS = {
  any: () => true,
  evenings: isEvening,
  weekends: isWeekend,
  evenings_and_weekends: (step) => isEvening(step) || isWeekend(step),
};

const group = fc.array(participant, { minLength: 1, maxLength: 4 });
const lengths = fc.integer({ min: 1, max: 16 }).map((steps) => steps * STEP);

test('the first suggestion is the best that trying every time finds, and the others are possible and apart', () => {
  fc.assert(
    fc.property(group, lengths, fc.constantFrom(...Object.keys(ALLOWS)), (people, length, kind) => {
      const times = suggestTimes(people, { range: RANGE, length, zone: PARIS, kind });
      const everyStart = stepsOf({ start: RANGE.start, end: RANGE.end - length + STEP }).filter((start) =>
        stepsOf({ start, end: start + length }).every(ALLOWS[kind]),
      );
      expect(everyStart).toEqual(expect.arrayContaining(times.map(({ start }) => start)));
      const [best] = everyStart
        .map((start) => score(people, start, length))
        .filter(Boolean)
        .sort(compare);
      const scores = times.map(({ start }) => score(people, start, length));
      expect(scores[0]).toEqual(best);
      expect(scores).not.toContain(undefined);
      const attendance = scores.map((score) => score.slice(0, 2));
      expect(attendance).toEqual(attendance.toSorted(compare));
      const starts = times.map(({ start }) => start).sort((a, b) => a - b);
      expect(starts.filter((start, index) => starts[index + 1] < start + length)).toEqual([]);
    }),
  );
});

test('a free fortnight gives ten different days', () => {
  const range = { start: RANGE.start, end: RANGE.start + 14 * DAY };
  const people = [{ intervals: filled(range, 'available'), zone: PARIS, isRequired: true }];
  const times = suggestTimes(people, { range, length: HOUR, zone: PARIS });
  expect(new Set(times.map(({ start }) => dateAt(PARIS, start))).size).toBe(10);
  expect(times).toHaveLength(10);
});

test('the hour suits the worst-off person', () => {
  const people = ['Europe/Paris', 'America/Montreal'].map((name) => ({
    intervals: filled(RANGE, 'available'),
    zone: ianaZone(name),
    isRequired: true,
  }));
  const [first] = suggestTimes(people, { range: RANGE, length: HOUR, zone: PARIS });
  expect(formatInstant(first.start)).toBe('2027-03-26T14:00:00Z');
});

test('a gap that only just fits is found, off the quarter hour', () => {
  const gap = { start: RANGE.start + 610 * MINUTE, end: RANGE.start + 670 * MINUTE };
  const intervals = overlay(filled(RANGE, 'busy'), filled(gap, 'available'));
  expect(
    suggestTimes([{ intervals, zone: PARIS, isRequired: true }], { range: RANGE, length: HOUR, zone: PARIS }),
  ).toEqual([gap]);
});

test('one in the morning is worse than six, and both are worse than the evening', () => {
  const at = (hour) => awkwardness(ianaZone('UTC'), RANGE.start + hour * HOUR, HOUR) / HOUR;
  expect([19, 22, 6, 1].map(at)).toEqual([0, 2, 4, 5]);
});

test('what comes closest is missed by as few required people as any time is', () => {
  fc.assert(
    fc.property(group, lengths, (people, length) => {
      const isAbsent = (start) => (person) => !score([{ ...person, isRequired: true }], start, length);
      const missing = (start) => people.filter(({ isRequired }) => isRequired).filter(isAbsent(start)).length;
      const possible = stepsOf({ start: RANGE.start, end: RANGE.end - length + STEP }).filter(
        (start) => !people.every(isAbsent(start)),
      );
      const [closest] = finish(suggest.closestTimes(people, { range: RANGE, length, zone: PARIS })).flat();
      expect(closest ? missing(closest.start) : Infinity).toBe(Math.min(...possible.map(missing)));
    }),
    { numRuns: 25 },
  );
});

test('a whole weekend needs both days, and not the night between them', () => {
  const during = (start, end, status) => filled({ start: Date.parse(start), end: Date.parse(end) }, status);
  const sleeper = overlay(filled(RANGE, 'available'), during('2027-03-27T22:00Z', '2027-03-28T06:00Z', 'unavailable'));
  const lunching = overlay(sleeper, during('2027-03-28T10:00Z', '2027-03-28T11:00Z', 'busy'));
  const startsFor = (intervals, kind) =>
    suggestTimes([{ intervals, zone: PARIS, isRequired: true }], { range: RANGE, length: HOUR, zone: PARIS, kind }).map(
      ({ start }) => formatInstant(start).slice(8, 16),
    );
  expect(startsFor(sleeper, 'whole_weekend')).toEqual(['27T08:00', '28T07:00']);
  expect(startsFor(lunching, 'whole_weekend')).toEqual([]);
  expect(startsFor(lunching, 'whole_day')).toEqual(['26T08:00', '27T08:00', '29T07:00']);
});
