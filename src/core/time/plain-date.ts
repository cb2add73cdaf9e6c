import { DAY, formatDay } from './instant.ts';

/** A whole day in no particular zone, as `YYYY-MM-DD`. Dates sort and compare as strings. */
export type PlainDate = string & { readonly brand: 'PlainDate' };

/** What a clock on the wall shows, as milliseconds since 1970 counted as if every day had 24 hours. */
export type WallTime = number & { readonly brand: 'WallTime' };

/** 1 is Monday and 7 is Sunday. */
export type Weekday = 1 | 2 | 3 | 4 | 5 | 6 | 7;

export function isPlainDate(text: string): text is PlainDate {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const midnight = Date.parse(text);
  return !Number.isNaN(midnight) && dateOf(midnight as WallTime) === text;
}

export function dateOf(wall: WallTime): PlainDate {
  return formatDay(wall).slice(0, 10) as PlainDate;
}

/** `sinceMidnight` is in milliseconds, and may run into the following days. */
export function wallTimeOn(date: PlainDate, sinceMidnight = 0): WallTime {
  return (Date.parse(date) + sinceMidnight) as WallTime;
}

export function addDays(date: PlainDate, days: number): PlainDate {
  return dateOf(wallTimeOn(date, days * DAY));
}

/** If the other month is too short, gives its last day: a month after 31 January is 28 February. */
export function addMonths(date: PlainDate, months: number): PlainDate {
  const day = new Date(wallTimeOn(date));
  const sameDay = Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months, day.getUTCDate());
  const lastDay = Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months + 1, 0);
  return dateOf(Math.min(sameDay, lastDay) as WallTime);
}

/** It is negative if `to` comes first. */
export function daysBetween(from: PlainDate, to: PlainDate): number {
  return (wallTimeOn(to) - wallTimeOn(from)) / DAY;
}

export function weekdayOf(date: PlainDate): Weekday {
  return (new Date(wallTimeOn(date)).getUTCDay() || 7) as Weekday;
}

/** Every date from `first` to `last`, both included. */
export function datesFrom(first: PlainDate, last: PlainDate): PlainDate[] {
  const dates: PlainDate[] = [];
  const end = wallTimeOn(last);
  for (let midnight: number = wallTimeOn(first); midnight <= end; midnight += DAY)
    dates.push(dateOf(midnight as WallTime));
  return dates;
}
