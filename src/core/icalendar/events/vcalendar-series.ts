import { DAY } from '#core/time/instant.ts';
import { UTC } from '#core/time/zone.ts';
import { isVcalendarRule } from '../recurrence/vcalendar-rule.ts';
import type { Component } from '../syntax/component.ts';
import { modulo } from '../values/civil-date.ts';
import { type Time, wallIn } from '../values/time.ts';
import type { CalendarZones } from '../zones/calendar-zones.ts';

/**
 * A vCalendar 1.0 file may write the start of a series in UTC, but its weekdays, its other dates and the time that it
 * keeps through clock changes are those of the file's own zone.
 */
export function onLocalClock(start: Time, event: Component, { vcalendar: zone }: CalendarZones): Time {
  if (!zone || start.zone !== UTC || start.isDate || !(event.has('RRULE') || event.has('RDATE'))) return start;
  return { wall: wallIn(zone, start), zone, isDate: false };
}

/** vCalendar 1.0 has no dates without a time, so phones name the day of a deleted occurrence by its midnight. */
export function withMidnightsAsDays(exceptions: Time[], event: Component, { zone }: Time): Time[] {
  if (exceptions.length === 0 || !isVcalendarRule(event.first('RRULE')?.keyword() ?? '')) return exceptions;
  return exceptions.map((time) => {
    const wall = wallIn(zone, time);
    return !time.isDate && modulo(wall, DAY) === 0 ? { wall, zone, isDate: true } : time;
  });
}
