import { expect, test } from 'vitest';
import { draftOn, withRepeat, withStartDate } from './timing-draft.ts';

const mondays = withRepeat(draftOn('2027-03-01'), true);

test('a series follows its start date to another weekday, even through a half-typed date', () => {
  expect(withStartDate(mondays, '2027-03-04').daysOfWeek).toEqual([4]);
  expect(withStartDate(withStartDate(mondays, ''), '2027-03-04').daysOfWeek).toEqual([4]);
});

test('weekdays that were chosen stay', () => {
  for (const daysOfWeek of [[3], [1, 3]])
    expect(withStartDate({ ...mondays, daysOfWeek }, '2027-03-04').daysOfWeek).toEqual(daysOfWeek);
});
