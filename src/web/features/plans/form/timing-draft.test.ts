import { expect, test } from 'vitest';
import {
  draftAgain,
  draftOfPlan,
  draftOn,
  timingInputOf,
  withEndDate,
  withRepeat,
  withStartDate,
} from './timing-draft.ts';

const mondays = withRepeat(draftOn('2027-03-01'), true);

test('a series follows its start date to another weekday, even through a half-typed date', () => {
  expect(withStartDate(mondays, '2027-03-04').daysOfWeek).toEqual([4]);
  expect(withStartDate(withStartDate(mondays, ''), '2027-03-04').daysOfWeek).toEqual([4]);
});

test('a night that ends after midnight is still one night once its start has moved', () => {
  const night = { ...draftOn('2027-03-05'), endDate: '2027-03-06', startTime: '22:00', endTime: '00:30' };
  const moved = withStartDate(draftOfPlan(night), '2027-03-03');
  expect(moved).toMatchObject({ startDate: '2027-03-03', endDate: '2027-03-03', endTime: '00:30' });
});

test.for([['2027-03-03'], ['', '2027-03-03'], ['0002-03-03', '', '0202-03-03', '2027-03-03']])(
  'a trip keeps its length when its start is typed anew: %j',
  (typed) => {
    const trip = { ...draftOn('2027-03-05'), endDate: '2027-03-07' };
    const moved = { ...trip, startDate: '2027-03-03', endDate: '2027-03-05' };
    expect(timingInputOf(typed.reduce(withStartDate, trip))).toEqual(timingInputOf(moved));
  },
);

test('an end that was typed first stays', () => {
  expect(withStartDate(withEndDate(draftOn('2027-03-01'), '2027-03-14'), '2027-03-12').endDate).toBe('2027-03-14');
});

test('a series keeps its end when its start moves', () => {
  expect(withStartDate(mondays, '2027-03-08').endDate).toBe(mondays.endDate);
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
