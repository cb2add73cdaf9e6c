import { civilDate, type DayNumber, dayNumber, modulo, weekdayIndex } from '../values/civil-date.ts';

/** The names that rules give the weekdays, in the order of `weekdayIndex`. */
export const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

export function startOfWeek(day: DayNumber, weekStart: number): DayNumber {
  return day - modulo(weekdayIndex(day) - weekStart, 7);
}

/** Week 1 is the first with four days in the year, which is the one that holds 4 January. */
export function startOfWeekOne(year: number, weekStart: number): DayNumber {
  return startOfWeek(dayNumber(year, 1, 4), weekStart);
}

/** The year in which a day's week is numbered. */
export function weekYearOf(day: DayNumber, weekStart: number): number {
  return civilDate(startOfWeek(day, weekStart) + 3).year;
}
