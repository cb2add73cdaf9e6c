import type { Interval } from './interval.ts';
import { addDays, datesFrom, type PlainDate, type Weekday, weekdayOf } from './plain-date.ts';
import { dateAt, instantOn, type Zone } from './zone.ts';

export const DAYS_IN_WEEK = 7;
const WEEKS_IN_MONTH_PAGE = 6;

/** Both ends are included. */
export interface DateSpan {
  first: PlainDate;
  last: PlainDate;
}

export function spanFrom(first: PlainDate, days: number): DateSpan {
  return { first, last: addDays(first, days - 1) };
}

export function weekAround(date: PlainDate, firstWeekday: Weekday): DateSpan {
  return spanFrom(addDays(date, -((weekdayOf(date) - firstWeekday + DAYS_IN_WEEK) % DAYS_IN_WEEK)), DAYS_IN_WEEK);
}

export function firstOfMonth(date: PlainDate): PlainDate {
  return `${date.slice(0, 8)}01` as PlainDate;
}

/** A month's page always has six weeks, so that the end of a month shows the start of the next. */
export function monthAround(date: PlainDate, firstWeekday: Weekday): DateSpan {
  return spanFrom(weekAround(firstOfMonth(date), firstWeekday).first, WEEKS_IN_MONTH_PAGE * DAYS_IN_WEEK);
}

export const datesOf = ({ first, last }: DateSpan) => datesFrom(first, last);

export function instantsOf(zone: Zone, { first, last }: DateSpan): Interval {
  return { start: instantOn(zone, first), end: instantOn(zone, addDays(last, 1)) };
}

/** The dates from an interval's start to its end. An interval that ends at midnight includes the day that follows. */
export function datesIn(zone: Zone, { start, end }: Interval): PlainDate[] {
  return datesFrom(dateAt(zone, start), dateAt(zone, end));
}
