import { expect, test } from 'vitest';
import { FIRST_PLACE, placeAfter, rowsOf } from './grid-rows.ts';

const section = (id, letters) => ({ id, cells: [...letters].map((emoji) => ({ emoji, name: emoji })) });
const rows = rowsOf([section('recent', 'abcd'), section('smileys', 'efghi')], 3);

test.each([
  ['ArrowLeft ArrowUp PageUp', 'a'],
  ['End ArrowRight', 'd'],
  ['End ArrowDown', 'd'],
  ['ArrowDown ArrowRight', 'e'],
  ['ArrowDown ArrowDown ArrowLeft', 'd'],
  ['ArrowDown ArrowLeft', 'c'],
  ['PageDown End ArrowRight ArrowDown', 'i'],
  ['PageDown ArrowUp End Home', 'e'],
])('%s leads to %s', (keys, letter) => {
  const { row, column } = keys.split(' ').reduce((place, key) => placeAfter(key, place, rows), FIRST_PLACE);
  expect(rows[row].cells[column].emoji).toBe(letter);
});
