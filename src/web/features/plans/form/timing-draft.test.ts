import { expect, test } from 'vitest';
import { draftAgain, draftOn, withRepeat, withStartDate } from './timing-draft.ts';

const mondays = withRepeat(draftOn('2027-03-01'), true);

test('a series follows its start date to another weekday, even through a half-typed date', () => {
  expect(withStartDate(mondays, '2027-03-04').daysOfWeek).toEqual([4]);
  expect(withStartDate(withStartDate(mondays, ''), '2027-03-04').daysOfWeek).toEqual([4]);
});

test('weekdays that were chosen stay', () => {
  for (const daysOfWeek of [[3], [1, 3]])
    expect(withStartDate({ ...mondays, daysOfWeek }, '2027-03-04').daysOfWeek).toEqual(daysOfWeek);
});

test('a plan that is done again keeps its weekdays and its length', () => {
  const weekend = { ...draftOn('2027-03-05'), endDate: '2027-03-07' };
  expect(draftAgain(weekend, '2027-03-20')).toEqual({ ...weekend, startDate: '2027-03-26', endDate: '2027-03-28' });
  expect(draftAgain(weekend, '2027-03-01')).toEqual(weekend);
  expect(draftAgain(draftOn(''), '2027-03-20')).toEqual(draftOn('2027-03-20'));
});
