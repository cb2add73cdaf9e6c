import fc from 'fast-check';
import { expect, test } from 'vitest';
import { availabilityOf, RANGE, STEP, schedule } from '#test/harness/schedules.ts';
import { withBuffer } from './buffer.ts';

test('a buffer gives the availability of widening each commitment by itself', () => {
  fc.assert(
    fc.property(schedule, fc.integer({ min: 1, max: 16 }), (base, steps) => {
      const commitments = base.commitments.map((one) => ({ ...one, knownSince: one.knownSince % 2 && 1e15 }));
      const widened = commitments.map((one) => ({
        ...one,
        start: one.start - steps * STEP,
        end: one.end + steps * STEP,
      }));
      expect(availabilityOf({ ...base, commitments: withBuffer(commitments, steps * STEP) }, RANGE)).toEqual(
        availabilityOf({ ...base, commitments: widened }, RANGE),
      );
    }),
  );
});

test('a crowded stretch becomes one commitment for each status', () => {
  const crowded = Array.from({ length: 1000 }, (_, start) => ({
    start,
    end: start + 1,
    status: start % 2 ? 'busy' : 'tentative',
    knownSince: 1,
  }));
  expect(withBuffer(crowded, 10).map(({ start, end }) => [start, end])).toEqual([
    [-10, 1009],
    [-9, 1010],
  ]);
});
