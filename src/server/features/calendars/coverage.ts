import { freshnessOf } from '#core/availability/freshness.ts';
import { MONTHS_AHEAD } from '#core/availability/horizon.ts';
import type { Coverage } from '#core/availability/schedule.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { addMonths } from '#core/time/plain-date.ts';
import { dateAt, instantOn, UTC } from '#core/time/zone.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { SourceRow } from './rows.ts';

type Covering = Pick<SourceRow, 'coversFrom' | 'coversTo' | 'reaches' | 'reachMonths' | 'syncedAt'>;

/** The time that a source covers: the range that was read, cut to the reach of each calendar. It may be empty. */
export function coverageOf(source: Covering): Interval {
  let { coversFrom: start, coversTo: end } = source;
  for (const reach of fromJson(source.reaches)) {
    const months = fromJson(source.reachMonths)[reach.calendarId];
    if (months) {
      end = Math.min(end, Math.max(reach.end, monthsAfter(source.syncedAt, months)));
    } else {
      start = Math.max(start, reach.start);
      end = Math.min(end, reach.end);
    }
  }
  return { start, end: Math.max(start, end) };
}

/** What a source adds to its owner's schedule, besides its busy time. */
export function layerOf(source: Covering & Pick<SourceRow, 'kind' | 'state' | 'confirmedAt'>, now: Instant): Coverage {
  return { ...coverageOf(source), isStale: freshnessOf(source, now) === 'stale' };
}

/** Whether a file's all-day events still lie where its owner's former zone put them. */
export function isMisplaced(source: Pick<SourceRow, 'placedIn'>, timeZone: string): source is { placedIn: string } {
  return source.placedIn !== null && source.placedIn !== timeZone;
}

/** Twelve months stands for the whole range that is read, so that its last day is not cut off. */
function monthsAfter(instant: Instant, months: number): Instant {
  return months < MONTHS_AHEAD ? instantOn(UTC, addMonths(dateAt(UTC, instant), months)) : Infinity;
}
