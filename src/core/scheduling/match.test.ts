import fc from 'fast-check';
import { expect, test } from 'vitest';
import { availabilityOf, RANGE, schedule } from '#test/harness/schedules.ts';
import { allAs, filled, flatten, overlay } from '../availability/timeline.ts';
import { finish } from '../steps.ts';
import { datesIn } from '../time/calendar-page.ts';
import { ianaZone } from '../time/iana-zone.ts';
import { DAY, HOUR, MINUTE } from '../time/instant.ts';
import { clipAll } from '../time/interval.ts';
import { instantOn } from '../time/zone.ts';
import { findMatches, strictly } from './match.ts';

const zone = ianaZone('Europe/Paris');
const WITHIN = { range: RANGE, zone };

const daysOf = ({ start, end }) =>
  datesIn(zone, { start, end: end - 1 }).map((date) => ({
    start: instantOn(zone, date),
    end: instantOn(zone, date, DAY),
  }));

/** Matches each wish by itself, with all the earlier matches laid over its required fans afresh. */
function matchPlainly(wishes) {
  const lengthOf = ({ kind, length }) => (kind === 'whole_weekend' ? 2 * DAY : length);
  const matches = [];
  for (const wish of wishes.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const outside = (times) => {
      const taken = allAs('busy', clipAll(times, RANGE));
      const fans = wish.fans.map((fan) =>
        fan.isRequired ? { ...fan, intervals: overlay(fan.intervals, taken) } : fan,
      );
      return finish(findMatches([{ ...wish, fans }], WITHIN))[0];
    };
    const [best, onOwnDay] = [outside([]), outside(matches.flatMap(daysOf))];
    if (!best) continue;
    matches.push({
      ...(onOwnDay?.userIds.length === best.userIds.length ? onOwnDay : (outside(matches) ?? best)),
      wish,
    });
  }
  return matches;
}

const timeline = schedule.map((one) =>
  availabilityOf({ ...one, sources: [{ ...RANGE, isStale: false }, ...one.sources] }, RANGE),
);
const terms = fc.record({
  length: fc.integer({ min: 1, max: 60 }).map((steps) => steps * 5 * MINUTE),
  kind: fc.constantFrom('any', 'any', 'any', 'whole_weekend'),
  minPeople: fc.integer({ min: 1, max: 2 }),
  maxPeople: fc.option(fc.integer({ min: 2, max: 3 })),
  others: fc.subarray([1, 2, 3]),
});

test('matches are those that the plain search finds', () => {
  let found = 0;
  fc.assert(
    fc.property(fc.array(timeline, { minLength: 4, maxLength: 4 }), fc.array(terms), (timelines, allTerms) => {
      const people = timelines.map((one, index) => ({
        id: `${index}`,
        intervals: strictly(one),
        zone,
        isRequired: index === 0,
      }));
      const wishes = allTerms.map((one) => ({ ...one, fans: [0, ...one.others].map((index) => people[index]) }));
      const matches = finish(findMatches(wishes, WITHIN));
      expect(matches).toEqual(matchPlainly(wishes));
      found += matches.length;
    }),
    { numRuns: 50 },
  );
  expect(found).toBeGreaterThan(50);
});

test('a strict timeline has tentative time as busy and unknown time as unavailable', () => {
  const stricter = { tentative: 'busy', unknown: 'unavailable' };
  fc.assert(
    fc.property(schedule, (one) => {
      const exact = availabilityOf(one, RANGE);
      const plainly = flatten(exact.map((part) => ({ ...part, status: stricter[part.status] ?? part.status })));
      expect(strictly(exact)).toEqual(plainly);
    }),
  );
});

test('the search pauses at least once for each fan of each wish', () => {
  const intervals = filled(RANGE, 'available');
  const fans = Array.from({ length: 30 }, (_, index) => ({ id: `${index}`, intervals, zone, isRequired: index === 0 }));
  const wishes = Array(4).fill({ fans, length: HOUR, minPeople: 2, maxPeople: null });
  expect([...findMatches(wishes, WITHIN)].length).toBeGreaterThanOrEqual(4 * 30);
});
