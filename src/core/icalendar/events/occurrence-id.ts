import { DAY } from '#core/time/instant.ts';
import { dayOf, modulo } from '../values/civil-date.ts';
import { atWall, instantOf, type Time, wallIn } from '../values/time.ts';
import type { CalendarEvent } from './event.ts';
import { dayNamedBy } from './named-day.ts';

/** The start that `time` means in a series, when one of the two is a date and the other is not. */
export function startNamedBy(time: Time, { start, zones }: CalendarEvent): Time {
  if (start.isDate) return atWall(start, dayNamedBy(time, zones) * DAY);
  return time.isDate ? atWall(start, time.wall + modulo(start.wall, DAY)) : time;
}

/** The occurrences of a series that some times name. A date names every occurrence of that day. */
export function namedOccurrences(times: Time[], series: CalendarEvent): (start: Time) => boolean {
  const days = new Set<number>();
  const instants = new Set<number>();
  for (const time of times) {
    if (time.isDate || series.start.isDate) days.add(dayNamedBy(time, series.zones));
    else instants.add(instantOf(time));
  }
  return (start) =>
    (days.size > 0 && days.has(dayOf(wallIn(series.start.zone, start)))) ||
    (instants.size > 0 && instants.has(instantOf(start)));
}
