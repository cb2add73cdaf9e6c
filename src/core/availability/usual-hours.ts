import { DAY } from '../time/instant.ts';
import { clipAll, type Interval } from '../time/interval.ts';
import { datesFrom, weekdayOf } from '../time/plain-date.ts';
import { type DailySpan, formatTimeOfDay, spanOn } from '../time/time-of-day.ts';
import { dateAt, type Zone } from '../time/zone.ts';
import { allAs, filled, overlay, slice, type Timeline } from './timeline.ts';

/** The hours in which a person is willing to meet, for each weekday from Monday. `null` means never on that day. */
export type UsualHours = readonly (DailySpan | null)[];

export const DEFAULT_HOURS: UsualHours = Array(7).fill({ from: 8 * 60, to: 23 * 60 });

/** The hours as the API and the forms write them, in `HH:MM`. */
export const formatHours = (hours: UsualHours) =>
  hours.map((span) => span && { from: formatTimeOfDay(span.from), to: formatTimeOfDay(span.to) });

/** The stretches of usual hours that may touch `range`, unclipped. */
export function hoursAround(hours: UsualHours, zone: Zone, range: Interval): Interval[] {
  return datesFrom(dateAt(zone, range.start - 2 * DAY), dateAt(zone, range.end)).flatMap((date) => {
    const span = hours[weekdayOf(date) - 1];
    return span ? spanOn(zone, date, span) : [];
  });
}

/** A timeline that covers `range`: available during the usual hours, and unavailable outside them. */
export function routineDuring(hours: UsualHours, zone: Zone, range: Interval): Timeline {
  return overlay(filled(range, 'unavailable'), slice(allAs('available', hoursAround(hours, zone, range)), range));
}

/** The time that is opened by marking whole days as free. A weekday that has no usual hours gets the default ones. */
export function hoursOfFreeDays(hours: UsualHours | null | undefined, zone: Zone, days: Interval): Interval[] {
  const everyDay = DEFAULT_HOURS.map((fallback, weekday) => hours?.[weekday] ?? fallback);
  return clipAll(hoursAround(everyDay, zone, days), days);
}
