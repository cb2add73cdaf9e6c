import { DAY, HOUR, MINUTE, SECOND } from '#core/time/instant.ts';
import { UTC } from '#core/time/zone.ts';
import { type DayNumber, dayOf, modulo } from '../values/civil-date.ts';
import { atWall, instantOf, type Time, wallIn } from '../values/time.ts';
import type { CalendarZones } from '../zones/calendar-zones.ts';
import type { CalendarEvent } from './event.ts';

/** The start that `time` means in a series, when one of the two is a date and the other is not. */
export function startNamedBy(time: Time, { start, zones }: CalendarEvent): Time {
  if (start.isDate) return atWall(start, dayNamedBy(time, zones) * DAY);
  return time.isDate ? atWall(start, time.wall + modulo(start.wall, DAY)) : time;
}

/** Gives a test for whether an occurrence is among `times`. A date matches every occurrence on that day. */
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

/** Midnight in Hawaii. A later hour in UTC is midnight somewhere to the east, where it is already the next day. */
const LAST_WESTERN_MIDNIGHT = 10 * HOUR;
/** Noon in UTC is midnight in New Zealand, but exporters more often use it to write a plain date. */
const NOON = 12 * HOUR;

/**
 * The day that a time stands for in an all-day series. Exporters write a day's first or last second in UTC without
 * naming the zone. The calendar's own zones are tried first, and then the day is guessed from the hour.
 */
export function dayNamedBy(time: Time, { floating, owner }: CalendarZones): DayNumber {
  if (time.isDate) return dayOf(time.wall);
  const edge = [time.zone, floating, owner].map((zone) => wallIn(zone, time)).find(isEdgeOfDay);
  if (edge !== undefined) return dayOf(edge);
  return dayOf(time.wall) + (time.zone === UTC && isEasternMidnight(modulo(time.wall, DAY)) ? 1 : 0);
}

function isEasternMidnight(utcTime: number): boolean {
  return utcTime % (15 * MINUTE) === 0 && utcTime > LAST_WESTERN_MIDNIGHT && utcTime !== NOON;
}

function isEdgeOfDay(wall: number): boolean {
  return modulo(wall + SECOND, DAY) <= SECOND;
}
