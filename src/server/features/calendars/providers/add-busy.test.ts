import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatten } from '#core/availability/timeline.ts';
import { addBusy } from './add-busy.ts';

const repeating = ({ count, first, every, length, status }) =>
  Array.from({ length: count }, (_, index) => first + index * every).map((start) => ({
    start,
    end: start + length,
    status,
  }));

const series = fc.record({
  count: fc.constantFrom(0, 1, 999, 2500),
  first: fc.nat(5000),
  every: fc.integer({ min: 1, max: 20 }),
  length: fc.integer({ min: 1, max: 8 }),
  status: fc.constantFrom('busy', 'tentative', 'unavailable'),
});
const timeline = fc.array(series, { maxLength: 3 }).map((all) => flatten(all.flatMap(repeating)));

test('adding in steps gives the same as flattening at once', () =>
  fc.assert(
    fc.asyncProperty(timeline, timeline, async (one, other) => {
      expect(JSON.stringify(await addBusy(one, other))).toBe(JSON.stringify(flatten([...one, ...other])));
    }),
  ));

test('a sum over the limit is refused', async () => {
  const half = (first, count) => repeating({ count, first, every: 4, length: 1, status: 'busy' });
  expect(await addBusy(half(0, 25_000), half(2, 25_000))).toHaveLength(50_000);
  await expect(addBusy(half(0, 25_000), half(2, 25_001))).rejects.toMatchObject({ problem: 'calendar_too_complex' });
});
