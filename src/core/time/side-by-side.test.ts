import { expect, test } from 'vitest';
import { sideBySide } from './side-by-side.ts';

test('what overlaps shares the width, a lane is reused once free, and what only touches keeps it all', () => {
  const hours = [
    [12, 13],
    [9, 12],
    [9, 10],
    [11, 12],
  ].map(([start, end]) => ({ start, end }));
  expect(sideBySide(hours).map(({ start, end, lane, lanes }) => `${start}-${end}: ${lane}/${lanes}`)).toEqual([
    '9-12: 0/2',
    '9-10: 1/2',
    '11-12: 1/2',
    '12-13: 0/1',
  ]);
});
