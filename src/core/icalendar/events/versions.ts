import { groupBy } from '#core/group-by.ts';
import { instantOf, type Time } from '../values/time.ts';
import { readTime } from '../values/time-property.ts';
import type { Warn } from '../warnings.ts';
import { type CalendarEvent, sequenceOf } from './event.ts';
import { durationBetween } from './length.ts';
import { startNamedBy } from './occurrence-id.ts';

/** An event that takes the place of the occurrence of its series that would have started at `id`. */
export interface Override {
  event: CalendarEvent;
  id: Time;
}

/** Sorts the current versions of one UID into series, overrides, and overrides whose RECURRENCE-ID is unreadable. */
export function currentVersions(events: CalendarEvent[], warn: Warn) {
  const allSeries = events.filter(({ component }) => !component.has('RECURRENCE-ID'));
  const series = latest(allSeries, sequenceOf);
  const [first] = series;
  const allOverrides: Override[] = [];
  const unattached: CalendarEvent[] = [];
  for (const event of events) {
    const property = event.component.first('RECURRENCE-ID');
    const id = property && readTime(property, event.zones, first?.start.zone);
    if (id) {
      allOverrides.push({ event: withInheritedTime(event, id, first), id });
    } else if (property) {
      warn(property.line, 'bad_date');
      unattached.push(event);
    }
  }
  const byOccurrence = groupBy(allOverrides, ({ id }) => instantOf(first ? startNamedBy(id, first) : id));
  const overrides = [...byOccurrence.values()].flatMap((versions) =>
    latest(versions, ({ event }) => sequenceOf(event)),
  );
  return { series, overrides, unattached };
}

/** Keeps all versions with the highest SEQUENCE. Some feeds give different events one UID, and each is busy time. */
function latest<Version>(versions: Version[], sequence: (version: Version) => number): Version[] {
  if (versions.length < 2) return versions;
  const highest = versions.reduce((high, version) => Math.max(high, sequence(version)), -Infinity);
  return versions.filter((version) => sequence(version) === highest);
}

/** An override that gives no time of its own keeps that of its occurrence. */
function withInheritedTime(event: CalendarEvent, id: Time, series: CalendarEvent | undefined): CalendarEvent {
  if (!series || event.component.has('DTSTART')) return event;
  return { ...event, start: startNamedBy(id, series), end: event.end ?? durationBetween(series.start, series.end) };
}
