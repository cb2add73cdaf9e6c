import { groupBy } from '#core/group-by.ts';
import { DAY, type Instant, roundDown } from '#core/time/instant.ts';
import { atWall, instantOf, type Time, wallIn } from '../values/time.ts';
import { readTime } from '../values/time-property.ts';
import type { Warn } from '../warnings.ts';
import { type CalendarEvent, changesFuture, sequenceOf } from './event.ts';
import { statusOf } from './event-status.ts';
import { durationBetween } from './length.ts';
import { listedDates } from './listed-dates.ts';
import { namedOccurrences, startNamedBy } from './occurrence-id.ts';
import { placeOccurrences, placeOnce, reachOf } from './placement.ts';
import type { Reading } from './reading.ts';
import { recurrenceSet } from './recurrence-set.ts';
import { withMidnightsAsDays } from './vcalendar-series.ts';

const RECURRENCE_PROPERTIES = ['RRULE', 'RDATE', 'EXDATE', 'EXRULE', 'RECURRENCE-ID'] as const;

/** Adds the busy time of all the events that share a UID. */
export function placeEvents(events: CalendarEvent[], reading: Reading): void {
  const [only] = events;
  if (only && events.length === 1 && !RECURRENCE_PROPERTIES.some((name) => only.component.has(name))) {
    placeOnce(only, reading);
    return;
  }
  const { series, overrides, unattached } = currentVersions(events, reading.warn);
  const deleted = new Set<Override>();
  for (const one of series) {
    reading.budget.spendBuilding(overrides.length);
    const written = listedDates(one.component.all('EXDATE'), one, reading).map(({ start }) => start);
    const exceptions = withMidnightsAsDays(written, one.component, one.start);
    for (const override of deletedSince(overrides, exceptions, one)) deleted.add(override);
    placeSeries(one, exceptions, overrides, reading);
  }
  for (const override of overrides) if (!deleted.has(override)) placeOnce(override.event, reading);
  for (const event of unattached) placeOnce(event, reading);
}

/**
 * Some exporters list every moved occurrence in EXDATE too, so an EXDATE deletes an override only if the series has the
 * higher SEQUENCE.
 */
function deletedSince(overrides: Override[], exceptions: Time[], series: CalendarEvent): Override[] {
  const sequence = sequenceOf(series);
  const older = exceptions.length > 0 ? overrides.filter(({ event }) => sequenceOf(event) < sequence) : [];
  if (older.length === 0) return [];
  const isException = namedOccurrences(exceptions, series);
  return older.filter(({ id }) => isException(startNamedBy(id, series)));
}

function placeSeries(series: CalendarEvent, exceptions: Time[], overrides: Override[], reading: Reading): void {
  const occurrencesIn = recurrenceSet(series, [...exceptions, ...overrides.map(({ id }) => id)], reading);
  for (const era of erasOf(series, overrides)) {
    const { from, to, model, shift } = era;
    if (statusOf(model, reading) === 'free') continue;
    const reach = reachOf(model, reading);
    const range = { start: Math.max(reach.start - shift, from - DAY), end: Math.min(reach.end - shift, to + DAY) };
    const inEra = occurrencesIn(range).filter(({ start }) => instantOf(start) >= from && instantOf(start) < to);
    const placed = model === series ? inEra : inEra.map(({ start }) => ({ start: shiftedStart(start, era, series) }));
    placeOccurrences(model, placed, reading);
  }
}

/** A part of a series, bounded by its occurrences' original starts. Each THISANDFUTURE override begins one. */
interface Era {
  from: Instant;
  to: Instant;
  /** The event from which the occurrences take their length and status. */
  model: CalendarEvent;
  /** How far each start moves. It is in wall time, so a series moved to 10:00 stays there when clocks change. */
  shift: number;
}

function erasOf(series: CalendarEvent, overrides: Override[]): Era[] {
  const changes = overrides.filter(({ event }) => changesFuture(event.component)).map((one) => changeBy(one, series));
  const starts = [{ from: -Infinity, model: series, shift: 0 }, ...changes.sort((a, b) => a.from - b.from)];
  return starts.map(({ from, model, shift }, index) => ({
    from,
    to: starts[index + 1]?.from ?? Infinity,
    model,
    shift,
  }));
}

function changeBy({ event, id }: Override, series: CalendarEvent): Omit<Era, 'to'> {
  const original = startNamedBy(id, series);
  const { zone, isDate } = series.start;
  const wall = event.start.isDate || isDate ? event.start.wall : wallIn(zone, event.start);
  return { from: instantOf(original), model: event, shift: wall - wallIn(zone, original) };
}

function shiftedStart(start: Time, { model, shift }: Era, series: CalendarEvent): Time {
  const wall = wallIn(series.start.zone, start) + shift;
  if (model.start.isDate) return atWall(model.start, roundDown(wall, DAY));
  return atWall(series.start.isDate ? model.start : series.start, wall);
}

/** An event that takes the place of the occurrence of its series that would have started at `id`. */
interface Override {
  event: CalendarEvent;
  id: Time;
}

/** Sorts the current versions of one UID into series, overrides, and overrides whose RECURRENCE-ID is unreadable. */
function currentVersions(events: CalendarEvent[], warn: Warn) {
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
