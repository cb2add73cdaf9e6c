import { expect, test } from 'vitest';
import { DAY } from '#core/time/instant.ts';
import { civilDate, dayNumber, weekdayIndex } from './civil-date.ts';

test('day numbers agree with Date through a whole 400-year cycle', () => {
  const wrong = [];
  for (let number = -70_000; number < 80_000; number++) {
    const date = new Date(number * DAY);
    const { year, month, day } = civilDate(number);
    const isSameDate = year === date.getUTCFullYear() && month === date.getUTCMonth() + 1 && day === date.getUTCDate();
    const isSameWeekday = (weekdayIndex(number) + 1) % 7 === date.getUTCDay();
    if (!isSameDate || !isSameWeekday || dayNumber(year, month, day) !== number) wrong.push(date);
  }
  expect(wrong).toEqual([]);
});
