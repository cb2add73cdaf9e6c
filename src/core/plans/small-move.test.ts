import { expect, test } from 'vitest';
import { HOUR } from '../time/instant.ts';
import { isSmallMove } from './small-move.ts';

const at = (start, end) => [{ start: start * HOUR, end: end * HOUR }];

test.for([
  ['half an hour later', [at(20.5, 22.5)], true],
  ['an hour earlier', [at(19, 21)], true],
  ['two hours longer', [at(20, 24)], true],
  ['an hour and a quarter later', [at(21.25, 23.25)], false],
  ['until the morning', [at(20, 30)], false],
  ['the next day', [at(44, 46)], false],
  ['no time yet', [], false],
])('a dinner at 20:00 that becomes %s', ([, after, isSmall]) => {
  expect(isSmallMove([at(20, 22)], after)).toBe(isSmall);
});

test('in a series every date must stay near, however many there are, and a plan that is over never does', () => {
  const weekly = [at(20, 22), at(188, 190)];
  expect(isSmallMove(weekly, [at(20.5, 22), at(188.5, 190), at(356.5, 358)])).toBe(true);
  expect(isSmallMove(weekly, [at(20, 22), at(44, 46)])).toBe(false);
  expect(isSmallMove([], weekly)).toBe(false);
});
