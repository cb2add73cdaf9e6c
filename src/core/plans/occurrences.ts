import { hullOf, type Interval, lengthOf } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { toInstant, type Zone } from '../time/zone.ts';
import { datesOfSeries, isAllDay, onDate, type Timing, type WallSpan, wallSpansOf } from './timing.ts';

/** By the date that it had in the series. */
export type Exceptions = Record<PlainDate, 'skipped' | Timing>;

export interface Occurrence extends Interval {
  /** Its date in the series, which a move does not change. */
  date: PlainDate;
  /** The time that it takes. Several, for slots that don't touch. */
  parts: Interval[];
  isAllDay: boolean;
  isSkipped: boolean;
  isMoved: boolean;
}

/** Soonest first. Each keeps its wall time in `zone`, whatever the clocks do. */
export function occurrencesOf(timing: Timing, exceptions: Exceptions, zone: Zone): Occurrence[] {
  const occurrenceOn = (date: PlainDate, usual: Timing): Occurrence => {
    const exception = exceptions[date];
    const isMoved = typeof exception === 'object';
    const actual = isMoved ? exception : usual;
    const parts = wallSpansOf(actual).map((span) => place(zone, span));
    return { ...hullOf(parts), date, parts, isAllDay: isAllDay(actual), isSkipped: exception === 'skipped', isMoved };
  };
  if (!timing.isRecurring) return [occurrenceOn(timing.startDate, timing)];
  return datesOfSeries(timing)
    .map((date) => occurrenceOn(date, onDate(timing, date)))
    .sort((a, b) => a.start - b.start);
}

/** A start that a clock change pushes past its end keeps its length. */
export function place(zone: Zone, span: WallSpan): Interval {
  const [start, end] = [toInstant(zone, span.start), toInstant(zone, span.end)];
  return { start, end: end > start ? end : start + lengthOf(span) };
}
