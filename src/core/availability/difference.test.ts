import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish, mapInSteps } from '../steps.ts';
import { spanOfDifference } from './difference.ts';

const spanBetween = (before, after) => finish(spanOfDifference(before, after));
const listing = (slots) => () => mapInSteps(slots, (slot) => slot);

const statuses = fc.array(fc.constantFrom('available', 'busy', 'unknown'), { minLength: 8, maxLength: 8 });

/** One interval for each run of equal statuses, where each status lasts one millisecond. */
function viewOf(list, details = {}) {
  const intervals = [];
  for (const [start, status] of list.entries()) {
    if (intervals.at(-1)?.status === status) intervals.at(-1).end++;
    else intervals.push({ start, end: start + 1, status });
  }
  return { intervals, notes: [], isKnown: true, slots: listing([]), ...details };
}

test('the span runs from the first instant that differs to the last', () => {
  fc.assert(
    fc.property(statuses, statuses, (before, after) => {
      const differing = [...before.keys()].filter((instant) => before[instant] !== after[instant]);
      const expected = differing.length > 0 ? { start: differing[0], end: differing.at(-1) + 1 } : undefined;
      expect(spanBetween(viewOf(before), viewOf(after))).toEqual(expected);
    }),
  );
});

test('a note or a slot that changes counts whole, and a slot that is unknown counts as none', () => {
  const free = Array(8).fill('available');
  const withSlot = (status) => viewOf(free, { slots: listing([{ start: 2, end: 5, status }]) });
  const noted = viewOf(free, { notes: [{ start: 1, end: 3, note: 'Gym' }] });
  expect(spanBetween(viewOf(free), noted)).toEqual({ start: 1, end: 3 });
  expect(spanBetween(withSlot('available'), withSlot('busy'))).toEqual({ start: 2, end: 5 });
  expect(spanBetween(viewOf(free), withSlot('unknown'))).toBeUndefined();
});
