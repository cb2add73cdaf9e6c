import type { Interval } from './interval.ts';
import { addDays, addMonths, datesFrom, type PlainDate, type Weekday, weekdayOf } from './plain-date.ts';
import { dateAt, instantOn, type Zone } from './zone.ts';

export const DAYS_IN_WEEK = 7;
const WEEKS_IN_MONTH_PAGE = 6;
const WEEKS_AHEAD = 5;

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

/** Always six weeks, so that a picker keeps its height, and the end of a month shows the start of the next. */
export function monthAround(date: PlainDate, firstWeekday: Weekday): DateSpan {
  return spanFrom(weekAround(firstOfMonth(date), firstWeekday).first, WEEKS_IN_MONTH_PAGE * DAYS_IN_WEEK);
}

export const holds = ({ first, last }: DateSpan, date: PlainDate) => first <= date && date <= last;

/** A page of the month view. The one that opens first starts at the current week, and so belongs to no one month. */
export interface MonthPage extends DateSpan {
  month?: PlainDate;
}

export function weeksAhead(today: PlainDate, firstWeekday: Weekday): MonthPage {
  return spanFrom(weekAround(today, firstWeekday).first, WEEKS_AHEAD * DAYS_IN_WEEK);
}

/** The weeks that hold a day of this date's month. */
export function weeksOfMonth(date: PlainDate, firstWeekday: Weekday): MonthPage {
  const month = firstOfMonth(date);
  const { last } = weekAround(addDays(addMonths(month, 1), -1), firstWeekday);
  return { month, first: weekAround(month, firstWeekday).first, last };
}

/** The next or previous page. The weeks ahead stand between the months, in place of any month that they wholly show. */
export function turnMonth({ month }: MonthPage, step: 1 | -1, today: PlainDate, firstWeekday: Weekday): MonthPage {
  const ahead = weeksAhead(today, firstWeekday);
  const [before, after] = [firstOfMonth(addDays(ahead.first, -1)), firstOfMonth(addDays(ahead.last, 1))];
  if (!month) return weeksOfMonth(step > 0 ? after : before, firstWeekday);
  return month === (step > 0 ? before : after) ? ahead : weeksOfMonth(addMonths(month, step), firstWeekday);
}

export const datesOf = ({ first, last }: DateSpan) => datesFrom(first, last);

export function instantsOf(zone: Zone, { first, last }: DateSpan): Interval {
  return { start: instantOn(zone, first), end: instantOn(zone, addDays(last, 1)) };
}

/** The dates from an interval's start to its end. An interval that ends at midnight includes the day that follows. */
export function datesIn(zone: Zone, { start, end }: Interval): PlainDate[] {
  return datesFrom(dateAt(zone, start), dateAt(zone, end));
}
