import fc from 'fast-check';
import { expect, test } from 'vitest';
import { availabilityOf, commitment, RANGE, schedule } from '#test/harness/schedules.ts';
import { finish } from '../steps.ts';
import { DAY, MINUTE, roundDown, SECOND } from '../time/instant.ts';
import { overlaps, without } from '../time/interval.ts';
import { MAX_EXACT_INTERVALS, MAX_INTERVALS_A_WEEK, mergeByWeek, WEEK } from './busy-weeks.ts';
import { dateCommitments } from './known-since.ts';
import { dateNewTime, NOT_YET_KNOWN, pack, unpack, unpackDuring } from './packed.ts';
import { flatten } from './timeline.ts';

const calendar = fc
  .tuple(fc.array(commitment, { maxLength: 12 }), fc.nat(10))
  .map(([list, knownSince]) => dateCommitments(flatten(list), [], knownSince));

const merged = (calendars) => [...finish(mergeByWeek(calendars.map(pack))).values()].map((bytes) => unpack(bytes));

const START = roundDown(RANGE.start, WEEK);

function repeating(count, { from = START, every, lasting, status = 'busy', knownSince = 1 }) {
  return Array.from({ length: count }, (_, index) => {
    const start = from + index * every;
    return { start, end: start + lasting, status, knownSince };
  });
}

test('the stored format never changes', () => {
  const bytes = pack([{ start: 1, end: 2, status: 'unavailable', knownSince: NOT_YET_KNOWN }]);
  expect(Buffer.from(dateNewTime(bytes, 3)).toString('hex')).toBe(
    ['3ff0000000000000', '4000000000000000', '4008000000000000', '02'].join(''),
  );
});

test('a range of a packed calendar holds exactly the intervals that overlap it', () => {
  fc.assert(
    fc.property(calendar, commitment, (list, range) => {
      expect(unpackDuring(pack(list), range)).toEqual(list.filter((one) => overlaps(one, range)));
    }),
  );
});

test('merged calendars give the same availability, across the end of a week and under any mark', () => {
  // The schedules' range holds no end of a week, so everything is moved to lie across one.
  const shift = START + WEEK - 2 * DAY - RANGE.start;
  const moved = (one) => ({ ...one, start: one.start + shift, end: one.end + shift });
  fc.assert(
    fc.property(schedule, fc.array(calendar, { maxLength: 4 }), (base, lists) => {
      const calendars = lists.map((list) => list.map(moved));
      const availability = (commitments) =>
        availabilityOf({ ...base, marks: base.marks.map(moved), commitments }, moved(RANGE));
      expect(availability(merged(calendars).flat())).toEqual(availability(calendars.flat()));
    }),
  );
});

test('calendars within the limit are kept exactly, however crowded a week is', () => {
  const crowded = repeating(MAX_EXACT_INTERVALS, { every: 10 * SECOND, lasting: SECOND });
  expect(merged([crowded])).toEqual([crowded]);
});

test('past the limit, copies of one calendar are joined and lose no minute', () => {
  const dense = repeating(8000, { every: 10 * MINUTE, lasting: 3 * MINUTE });
  expect(merged(Array(8).fill(dense)).flat()).toEqual(dense);
});

test('a week that is still too crowded is rounded outwards, and other weeks stay exact', () => {
  const quiet = repeating(3, { from: START + WEEK + MINUTE, every: DAY, lasting: 7 * MINUTE });
  const calendars = ['tentative', 'busy'].map((status, index) => [
    ...repeating(40_000, {
      from: START + index * DAY + 17,
      every: 5 * SECOND,
      lasting: SECOND,
      status,
      knownSince: index,
    }),
  ]);
  const [crowdedWeek, quietWeek] = merged([...calendars, quiet]);
  expect(crowdedWeek.length).toBeLessThanOrEqual(MAX_INTERVALS_A_WEEK);
  expect(without(calendars[0], crowdedWeek)).toEqual([]);
  const firm = crowdedWeek.filter(({ status, knownSince }) => status === 'busy' && knownSince === 1);
  expect(without(calendars[1], firm)).toEqual([]);
  expect(quietWeek).toEqual(quiet);
});
