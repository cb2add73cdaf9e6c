import { flatten } from '#core/availability/timeline.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { addMonths } from '#core/time/plain-date.ts';
import { dateAt, instantOn } from '#core/time/zone.ts';
import { commonReach, type Reach } from '../reach.ts';
import type { Component } from '../syntax/component.ts';
import { glanceAtDay } from '../syntax/glance.ts';
import type { PropertyName } from '../syntax/property-names.ts';
import { instantAfter, instantOf } from '../values/time.ts';
import { readTime } from '../values/time-property.ts';
import type { CalendarZones } from '../zones/calendar-zones.ts';
import { readEvent } from './event.ts';
import { durationBetween } from './length.ts';
import { isByIndexEducation } from './pronote.ts';

/** Exchange publishes this many months ahead, unless its administrator or the owner chose otherwise. */
const OUTLOOK_MONTHS = 3;
const EXCHANGE = /microsoft\s*exchange\s*server/i;
const SERIES_PROPERTIES = ['RRULE', 'RDATE', 'RECURRENCE-ID'] as const;
/** `glanceAtDay` ignores the time of day, the zone and the event's first day. This margin exceeds all three. */
const GLANCE_MARGIN = 3 * DAY;

/** Where and when a whole calendar was read. Single events from a CalDAV server have no origin. */
export interface Origin {
  readAt: Instant;
  /** It came from an address at which Outlook publishes calendars. */
  isOutlookLink?: boolean;
}

/** The part of `window` that the file covers. It is undefined unless there is a sign that this is not all of it. */
export function findReach(
  calendars: Component[],
  zonesOf: (calendar: Component) => CalendarZones,
  origin: Origin,
  window: Interval,
): Reach | undefined {
  const reach = commonReach(
    calendars.map((calendar) => {
      const zones = zonesOf(calendar);
      const stated = statedRange(calendar, zones, origin.readAt);
      if (stated) return { ...stated, reason: 'stated' };
      const isOutlook = origin.isOutlookLink || EXCHANGE.test(calendar.first('PRODID')?.value() ?? '');
      return isOutlook ? { ...outlookRange(calendar, zones, origin.readAt), reason: 'outlook' } : undefined;
    }),
  );
  if (!reach || (reach.start <= window.start && reach.end >= window.end)) return undefined;
  const start = Math.min(Math.max(reach.start, window.start), window.end);
  // An end that has passed is kept, so that the owner can be told when the calendar ran out.
  return { ...reach, start, end: Math.max(Math.min(reach.end, window.end), 0) };
}

function statedRange(calendar: Component, zones: CalendarZones, now: Instant): Interval | undefined {
  // Outlook writes X-CALSTART and X-CALEND too, but for its first and last events, which says nothing of its range.
  if (isByIndexEducation(calendar)) return rangeOf(calendar, 'X-CALSTART', 'X-CALEND', zones);
  return rangeOf(calendar, 'X-CLIPSTART', 'X-CLIPEND', zones) ?? freeBusyRange(calendar, zones, now);
}

/** Ranges that touch count as one. Only the current one is trusted, and nothing past a gap after it. */
function freeBusyRange(calendar: Component, zones: CalendarZones, now: Instant): Interval | undefined {
  // In a calendar that has events, a VFREEBUSY is a stray reply and does not give the calendar's range.
  if (calendar.children.some(({ name }) => name === 'VEVENT')) return undefined;
  const ranges = calendar.childrenNamed('VFREEBUSY').flatMap((one) => rangeOf(one, 'DTSTART', 'DTEND', zones) ?? []);
  const joined = flatten(ranges.map((range) => ({ ...range, status: 'available' })));
  const current = joined.find(({ end }) => end > now) ?? joined.at(-1);
  return current && { start: current.start, end: current.end };
}

function rangeOf(component: Component, from: PropertyName, to: PropertyName, zones: CalendarZones) {
  const [start, end] = [from, to].map((name) => {
    const property = component.first(name);
    const time = property && readTime(property, zones);
    return time && instantOf(time);
  });
  return end === undefined ? undefined : { start: start ?? 0, end };
}

/** A series runs on past the published range, so only an event that happens once can show that the range is longer. */
function outlookRange(calendar: Component, zones: CalendarZones, now: Instant): Interval {
  let end = instantOn(zones.owner, addMonths(dateAt(zones.owner, now), OUTLOOK_MONTHS));
  for (const component of calendar.childrenNamed('VEVENT')) {
    if (surelyStartsBefore(component, end - GLANCE_MARGIN)) continue;
    if (SERIES_PROPERTIES.some((name) => component.has(name))) continue;
    const event = readEvent(component, zones, () => {});
    if (!event) continue;
    // A long event is published as soon as its start is in the range, so only its first day is evidence.
    const eventEnd = instantAfter(event.start, durationBetween(event.start, event.end));
    end = Math.max(end, Math.min(eventEnd, instantAfter(event.start, { days: 1, exact: 0 })));
  }
  return { start: 0, end };
}

function surelyStartsBefore(event: Component, instant: Instant): boolean {
  const start = event.first('DTSTART');
  return ((start && glanceAtDay(start)) ?? Infinity) * DAY < instant;
}
