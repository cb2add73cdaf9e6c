import { expect, test } from 'vitest';
import { spellFirstOfMonth } from './first-of-month.ts';

const day = (month, date) => Date.UTC(2027, month, date);

test.each(['long', 'short'])('in French, only the first of a month is an ordinal, with %s month names', (month) => {
  const format = new Intl.DateTimeFormat('fr', { day: 'numeric', month, timeZone: 'UTC' });
  const spelled = (text) => spellFirstOfMonth('fr-CA', text);
  for (let index = 0; index < 12; index++) {
    expect(spelled(format.format(day(index, 1)))).toMatch(/^1er\s\D+$/);
    expect(spelled(format.formatRange(day(index, 1), day(index, 7)))).toMatch(/^1er\D+7\s\D+$/);
    for (const date of [10, 11, 21]) expect(spelled(format.format(day(index, date)))).toMatch(/^\d\d\s\D+$/);
  }
});

test('other languages keep their dates', () => {
  expect(spellFirstOfMonth('sv', '1 mars')).toBe('1 mars');
});
