import { DAY } from '#core/time/instant.ts';

/** Days since 1970-01-01. Recurrence works on these, by arithmetic: a `Date` for each day tried would be slow. */
export type DayNumber = number;

export interface CivilDate {
  year: number;
  /** January is 1. */
  month: number;
  day: number;
}

const DAYS_BEFORE_1970 = 719_468;
const MEAN_YEAR = 365.2425;

/** A month past 12 runs into the following years. */
export function dayNumber(year: number, month: number, day: number): DayNumber {
  // Years are counted from March, which puts the leap day last.
  const months = year * 12 + month - 3;
  const years = Math.floor(months / 12);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const daysSinceMarch = Math.floor((153 * (months - years * 12) + 2) / 5);
  return years * 365 + leapDays + daysSinceMarch + day - 1 - DAYS_BEFORE_1970;
}

/** Undefined for a date such as 30 February. */
export function existingDay(year: number, month: number, day: number): DayNumber | undefined {
  const exists = month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= daysInMonth(year, month));
  return exists ? dayNumber(year, month, day) : undefined;
}

export function civilDate(day: DayNumber): CivilDate {
  const estimate = Math.floor((day + DAYS_BEFORE_1970 + 2) / MEAN_YEAR);
  const years = day < dayNumber(estimate, 3, 1) ? estimate - 1 : estimate;
  const month = Math.floor((5 * (day - dayNumber(years, 3, 1)) + 2) / 153) + 3;
  const dayOfMonth = day - dayNumber(years, month, 1) + 1;
  return month > 12 ? { year: years + 1, month: month - 12, day: dayOfMonth } : { year: years, month, day: dayOfMonth };
}

export function daysInMonth(year: number, month: number): number {
  return dayNumber(year, month + 1, 1) - dayNumber(year, month, 1);
}

export function dayOf(wall: number): DayNumber {
  return Math.floor(wall / DAY);
}

/** 0 is Monday. */
export function weekdayIndex(day: DayNumber): number {
  return modulo(day + 3, 7);
}

/** Unlike `%`, this never gives a negative result. */
export function modulo(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor;
}
