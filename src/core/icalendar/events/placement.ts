import { DAY } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { toWallTime, type Zone } from '#core/time/zone.ts';
import type { PropertyName } from '../syntax/property-names.ts';
import { type Duration, parseDuration, roughLength } from '../values/duration.ts';
import { instantAfter, instantOf, type Time, wallIn } from '../values/time.ts';
import type { ListedTime } from '../values/time-property.ts';
import type { CalendarEvent } from './event.ts';
import { isAllDay, statusOf } from './event-status.ts';
import { durationBetween, wallLength } from './length.ts';
import { addBusy, addDays, type Reading } from './reading.ts';

/** More than any zone's offset, plus the difference between the zones of a start and an end. */
const ZONE_MARGIN = 2 * DAY;

/** The wall times at which an occurrence of `event` could start and still touch the window, in any zone. */
export function reachOf(event: CalendarEvent, reading: Reading): Interval {
  const [before, after] = travelOf(event, reading);
  const length = Math.max(wallLength(event.start, event.end), 0);
  return { start: reading.window.start - length - after - ZONE_MARGIN, end: reading.window.end + before + DAY };
}

/** Adds occurrences that have the status of `event`, and its length unless they have an end of their own. */
export function placeOccurrences(event: CalendarEvent, occurrences: ListedTime[], reading: Reading): void {
  const status = occurrences.length > 0 ? statusOf(event, reading) : 'free';
  if (status === 'free') return;
  const [before, after] = travelOf(event, reading);
  const duration = durationBetween(event.start, event.end);
  const mayBeDates = isAllDay(event) && before + after === 0;
  for (const { start, end } of occurrences) {
    const length = end ? durationBetween(start, end) : duration;
    const dates = mayBeDates ? datesOf(start, length, event.zones.owner) : undefined;
    if (dates) addDays(reading, { ...dates, status });
    else addBusy(reading, { start: instantOf(start) - before, end: instantAfter(start, length) + after, status });
  }
}

/**
 * An all-day occurrence in wall time. One that is written as times must run between midnights, in its own zone or,
 * as when it is written in UTC, in the owner's. Otherwise its dates are not known, and it keeps its instants.
 */
function datesOf(start: Time, length: Duration, owner: Zone): Interval | undefined {
  const spans = start.isDate
    ? [{ start: start.wall, end: start.wall + length.days * DAY + length.exact }]
    : [start.zone, owner].map((zone) => ({
        start: wallIn(zone, start),
        end: toWallTime(zone, instantAfter(start, length)),
      }));
  return spans.find((span) => span.start % DAY === 0 && span.end % DAY === 0);
}

export function placeOnce(event: CalendarEvent, reading: Reading): void {
  const { start } = event;
  const reach = reachOf(event, reading);
  if (start.wall >= reach.start && start.wall < reach.end) placeOccurrences(event, [{ start }], reading);
}

function travelOf(event: CalendarEvent, { travelTime }: Reading): [before: number, after: number] {
  if (!travelTime || event.start.isDate) return [0, 0];
  return [journey(event, 'X-APPLE-TRAVEL-DURATION'), journey(event, 'X-APPLE-TRAVEL-RETURN-DURATION')];
}

function journey({ component }: CalendarEvent, name: PropertyName): number {
  const duration = parseDuration(component.first(name)?.keyword() ?? '');
  return duration ? Math.max(roughLength(duration), 0) : 0;
}
