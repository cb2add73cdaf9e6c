import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatInstant, SECOND } from './instant.ts';
import { dateOf } from './plain-date.ts';

test('instants and dates are written as `Date` writes them, in any year', () => {
  const seconds = fc.oneof(fc.integer({ min: -4e11, max: 4e11 }), fc.integer({ min: 1.8e9, max: 1.8e9 + 1e6 }));
  fc.assert(
    fc.property(seconds, fc.constantFrom(0, 0, 1, 999), (seconds, milliseconds) => {
      const instant = seconds * SECOND + milliseconds;
      const text = new Date(instant).toISOString();
      expect([formatInstant(instant), dateOf(instant)]).toEqual([text.replace('.000Z', 'Z'), text.slice(0, 10)]);
    }),
    { numRuns: 1000 },
  );
});
