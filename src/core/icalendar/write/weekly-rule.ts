import type { Timing } from '#core/plans/timing.ts';
import { DAY, SECOND } from '#core/time/instant.ts';
import { instantOn, type Zone } from '#core/time/zone.ts';
import { WEEKDAYS } from '../recurrence/weeks.ts';
import { formatUtc } from './lines.ts';

/** The line that repeats a series, to the end of its last day. */
export function writeWeeklyRule(series: Pick<Timing, 'daysOfWeek' | 'endDate'>, zone: Zone, isAllDay: boolean): string {
  const days = WEEKDAYS.filter((_, index) => series.daysOfWeek.includes(index + 1));
  const until = isAllDay
    ? series.endDate.replaceAll('-', '')
    : formatUtc(instantOn(zone, series.endDate, DAY) - SECOND);
  return `RRULE:FREQ=WEEKLY;BYDAY=${days};UNTIL=${until}`;
}
