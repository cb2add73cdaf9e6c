import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealColours, SENDER_COLOURS } from './sender-colours.ts';

const groups = fc.uniqueArray(fc.uuid(), { minLength: 1, maxLength: 300, size: 'medium' });

test('no colour is used twice until every colour is used', () => {
  fc.assert(
    fc.property(groups, (ids) => {
      const colours = ids.map(dealColours(ids));
      const uses = Array.from(
        { length: SENDER_COLOURS },
        (_, colour) => colours.filter((one) => one === colour).length,
      );
      expect(Math.max(...uses)).toBe(Math.ceil(ids.length / SENDER_COLOURS));
    }),
  );
});

test('a newcomer changes nobody’s colour, and someone who has left still has one', () => {
  fc.assert(
    fc.property(groups, (ids) => {
      const earlier = ids.slice(0, -1);
      expect(earlier.map(dealColours(ids))).toEqual(earlier.map(dealColours(earlier)));
      expect(dealColours(earlier)(ids.at(-1))).toBeLessThan(SENDER_COLOURS);
    }),
  );
});
