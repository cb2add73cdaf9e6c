import { DAY } from '../time/instant.ts';
import { hullOf, type Interval, isSameTime, lengthOf, overlaps } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { toInstant, type Zone } from '../time/zone.ts';
import { datesOfSeries, isAllDay, isDateOf, onDate, type Timing, type WallSpan, wallSpansOf } from './timing.ts';

/** The skipped and moved dates of a series, each under its usual date. */
export type Exceptions = Record<PlainDate, 'skipped' | Timing>;

export interface Occurrence extends Interval {
  /** Its date in the series, which a move does not change. */
  date: PlainDate;
  /** The stretches of time that it takes. There are several if its slots do not touch. */
  parts: Interval[];
  isAllDay: boolean;
  isSkipped: boolean;
  isMoved: boolean;
  /** Only for a date that kept its zone when its series got another. */
  timeZone?: string;
}

/** A date that is moved to slots that don't touch counts once for each stretch. */
export const countMoved = (exceptions: Exceptions) =>
  Object.values(exceptions).reduce((sum, one) => sum + (one === 'skipped' ? 0 : wallSpansOf(one).length), 0);

const ALL_TIME = { start: -Infinity, end: Infinity };

/** A plan's dates that overlap `range`, soonest first. Each keeps its wall time in `zone`, whatever the clocks do. */
export function occurrencesOf(timing: Timing, exceptions: Exceptions, zone: Zone, range = ALL_TIME): Occurrence[] {
  const occurrenceOn = (date: PlainDate, usual: Timing): Occurrence => {
    const exception = exceptions[date];
    const isMoved = typeof exception === 'object';
    const actual = isMoved ? exception : usual;
    const parts = wallSpansOf(actual).map((span) => place(zone, span));
    // Spreading the hull into this object would take longer than all the rest.
    const { start, end } = hullOf(parts);
    return { start, end, date, parts, isAllDay: isAllDay(actual), isSkipped: exception === 'skipped', isMoved };
  };
  if (!timing.isRecurring) return [occurrenceOn(timing.startDate, timing)].filter((one) => overlaps(one, range));
  // A date ends within two days of its midnight, and a zone is less than a day from UTC. A moved date can be anywhere.
  const near = datesOfSeries(timing, { start: range.start - 3 * DAY, end: range.end + DAY });
  const moved = (Object.keys(exceptions) as PlainDate[]).filter((date) => exceptions[date] !== 'skipped');
  return [...new Set([...near, ...moved.filter((date) => isDateOf(timing, date))])]
    .map((date) => occurrenceOn(date, onDate(timing, date)))
    .filter((one) => overlaps(one, range))
    .sort((a, b) => a.start - b.start || (a.date < b.date ? -1 : 1));
}

/** Turns wall times into instants. If a clock change pushes the start past the end, the span keeps its length. */
export function place(zone: Zone, span: WallSpan): Interval {
  const [start, end] = [toInstant(zone, span.start), toInstant(zone, span.end)];
  return { start, end: end > start ? end : start + lengthOf(span) };
}

/** Whether `timing` gives exactly `time`. No wall time names the second pass of an hour that the clocks repeat. */
export const namesTime = (timing: Timing, zone: Zone, time: Interval) =>
  isSameTime(hullOf(occurrencesOf(timing, {}, zone)), time);
