import fc from 'fast-check';
import { expect, test } from 'vitest';
import { availabilityOf, RANGE, schedule } from '#test/harness/schedules.ts';
import { statusDuring } from '../availability/timeline.ts';
import { finish } from '../steps.ts';
import { HOUR, MINUTE } from '../time/instant.ts';
import { countHeads } from './headcount.ts';

const timelines = fc.array(
  schedule.map((one) => availabilityOf(one, RANGE)),
  { maxLength: 5 },
);
const starts = fc
  .uniqueArray(fc.nat(90 * 12), { maxLength: 200, size: 'max' })
  .map((steps) => steps.sort((a, b) => a - b).map((step) => RANGE.start + step * 5 * MINUTE));

test('the counts are those of asking each person about each meeting, on and off the quarter hour', () => {
  fc.assert(
    fc.property(timelines, starts, fc.integer({ min: 1, max: 72 }), (timelines, starts, steps) => {
      const length = steps * 5 * MINUTE;
      const plainly = (pattern) =>
        starts.map((start) =>
          timelines.filter((one) => pattern.test(statusDuring(one, { start, end: start + length }))),
        );
      const { notFree, taken } = finish(countHeads(timelines, starts, length));
      expect([...notFree].slice(0, -1)).toEqual(plainly(/^(?!available)/).map((people) => people.length));
      expect([...taken].slice(0, -1)).toEqual(plainly(/busy|unavailable/).map((people) => people.length));
    }),
  );
});

test('it pauses after each person', () => {
  const busy = [{ ...RANGE, status: 'busy' }];
  expect([...countHeads([busy, busy, busy], [RANGE.start], HOUR)]).toHaveLength(3);
});
