import { DAY, HOUR, MINUTE, SECOND } from '#core/time/instant.ts';
import { UTC } from '#core/time/zone.ts';
import { type DayNumber, dayOf, modulo } from '../values/civil-date.ts';
import { type Time, wallIn } from '../values/time.ts';
import type { CalendarZones } from '../zones/calendar-zones.ts';

/** Midnight in Hawaii. A later hour in UTC is midnight somewhere to the east, where it is already the next day. */
const LAST_WESTERN_MIDNIGHT = 10 * HOUR;
/** More often a way to write a date than it is midnight in New Zealand. */
const NOON = 12 * HOUR;

/**
 * The day that a time stands for in an all-day series. Exporters write a day's first or last second in UTC,
 * and don't say in which zone it was one: the calendar's own zones are tried, and then the hour tells.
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
