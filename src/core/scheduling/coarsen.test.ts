import fc from 'fast-check';
import { expect, test } from 'vitest';
import { availabilityOf, RANGE, STEP, schedule, stepsOf } from '#test/harness/schedules.ts';
import { statusDuring } from '../availability/timeline.ts';
import { coarsen } from './coarsen.ts';

test('no meeting of that length gets another status', () => {
  fc.assert(
    fc.property(schedule, fc.integer({ min: 1, max: 60 }), (schedule, steps) => {
      const [exact, length] = [availabilityOf(schedule, RANGE), steps * STEP];
      const statusesIn = (timeline) =>
        stepsOf(RANGE).map((start) => statusDuring(timeline, { start, end: start + length }));
      expect(statusesIn(coarsen(exact, length))).toEqual(statusesIn(exact));
    }),
  );
});

test('appointments with no room between them become one', () => {
  const statuses = ['available', 'busy', 'available', 'tentative', 'available', 'busy', 'available'];
  const day = statuses.map((status, start) => ({ start, end: start + 1, status }));
  expect(coarsen(day, 1)).toEqual(day);
  expect(coarsen(day, 4)).toEqual([day[0], { start: 1, end: 6, status: 'busy' }, day[6]]);
});
