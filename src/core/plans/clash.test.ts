import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitment, intervalUpTo } from '#test/harness/schedules.ts';
import { overlaps } from '../time/interval.ts';
import { clashes, indexFirmTime } from './clash.ts';

test('the index finds the firm time that reading the whole calendar finds, even if it overlaps or is out of order', () => {
  fc.assert(
    fc.property(fc.array(commitment, { maxLength: 60, size: 'max' }), intervalUpTo(20), (calendar, stretch) => {
      const plainly = calendar.filter((busy) => busy.status !== 'tentative' && overlaps(busy, stretch));
      expect(indexFirmTime(calendar)(stretch)).toEqual(plainly.sort((a, b) => a.start - b.start));
    }),
  );
});

test("a plan's copy is no clash, even if two calendars hold it", () => {
  const evening = { start: 10, end: 20 };
  const copy = { ...evening, status: 'busy', knownSince: 2 };
  const clashesWith = (calendar) => clashes({ ...evening, parts: [evening] }, 1, indexFirmTime(calendar));
  expect([[copy], [copy, copy], [copy, { ...copy, end: 25 }]].map(clashesWith)).toEqual([false, false, true]);
});
