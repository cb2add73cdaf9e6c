import { DAY } from '#core/time/instant.ts';
import { instantOf, type Time } from '../values/time.ts';
import { erasOf, shiftedStart } from './eras.ts';
import { type CalendarEvent, sequenceOf } from './event.ts';
import { statusOf } from './event-status.ts';
import { listedDates } from './listed-dates.ts';
import { namedOccurrences, startNamedBy } from './occurrence-id.ts';
import { placeOccurrences, placeOnce, reachOf } from './placement.ts';
import type { Reading } from './reading.ts';
import { recurrenceSet } from './recurrence-set.ts';
import { withMidnightsAsDays } from './vcalendar-series.ts';
import { currentVersions, type Override } from './versions.ts';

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

/** Some exporters put every moved occurrence in an EXDATE too, so only a later series' EXDATE deletes one. */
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
