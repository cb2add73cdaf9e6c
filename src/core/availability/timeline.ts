import type { Instant } from '../time/instant.ts';
import { clipAll, firstEndingAfter, type Interval, lengthOf } from '../time/interval.ts';
import { STATUSES, type Status, type StatusInterval, stronger } from './status.ts';

/** Sorted and disjoint, with touching intervals of one status merged. It may have gaps. */
export type Timeline<S extends Status = Status> = readonly StatusInterval<S>[];

export function filled({ start, end }: Interval, status: Status): Timeline {
  return [{ start, end, status }];
}

/** Turns intervals in any order into a timeline in which they all have `status`. */
export function allAs(status: Status, intervals: readonly Interval[]): Timeline {
  return flatten(intervals.map(({ start, end }) => ({ start, end, status })));
}

/** Turns intervals in any order into a timeline, in which the strongest wins each overlap. */
export function flatten<S extends Status>(intervals: readonly StatusInterval<S>[]): Timeline<S> {
  const sorted = intervals.toSorted((a, b) => a.start - b.start);
  let timeline: Timeline<S> = [];
  for (const status of STATUSES) {
    const layer: StatusInterval<S>[] = [];
    for (const interval of sorted) {
      if (interval.status === status) append(layer, interval.start, interval.end, interval.status);
    }
    timeline = overlay(timeline, layer);
  }
  return timeline;
}

/** Lays `above` over `below`. Where both have a status, `resolve` picks one, and by default `above` wins. */
export function overlay<S extends Status>(
  below: Timeline<S>,
  above: Timeline<S>,
  resolve: (below: S, above: S) => S = (_, status) => status,
): Timeline<S> {
  if (above.length === 0) return below;
  const result: StatusInterval<S>[] = [];
  let [i, j] = [0, 0];
  let cursor = -Infinity;
  while (i < below.length || j < above.length) {
    const lower = below[i];
    const upper = above[j];
    cursor = Math.max(cursor, Math.min(lower?.start ?? Infinity, upper?.start ?? Infinity));
    const end = Math.min(nextEdge(lower, cursor), nextEdge(upper, cursor));
    const under = statusAt(lower, cursor);
    const over = statusAt(upper, cursor);
    const status = under && over ? resolve(under, over) : (over ?? under);
    if (status) append(result, cursor, end, status);
    cursor = end;
    if (lower?.end === end) i++;
    if (upper?.end === end) j++;
  }
  return result;
}

/** The part of a timeline inside `range`, found without reading the rest. */
export function slice<S extends Status>(timeline: Timeline<S>, range: Interval): Timeline<S> {
  const first = firstEndingAfter(timeline, range.start);
  return clipAll(timeline.slice(first, firstEndingAfter(timeline, range.end) + 1), range);
}

/** Like `slice`, but it fills `range`: whatever the timeline lacks is unknown. */
export function sliceOrUnknown(timeline: Timeline, range: Interval): Timeline {
  const parts = slice(timeline, range);
  const covered = parts.reduce((sum, part) => sum + lengthOf(part), 0);
  return covered === lengthOf(range) ? parts : overlay(filled(range, 'unknown'), parts);
}

/** Adds `next`, which must start where `timeline` ends or later, to the end of `timeline`. */
export function extend<S extends Status>(timeline: StatusInterval<S>[], next: Timeline<S>): void {
  for (const { start, end, status } of next) append(timeline, start, end, status);
}

/** The strongest status among the intervals, or `available` if there are none. */
export function strongestIn(intervals: readonly StatusInterval[]): Status {
  return intervals.map(({ status }) => status).reduce(stronger, 'available');
}

/** The strongest status that a gapless timeline has in `range`. Time beyond the timeline's ends counts as unknown. */
export function statusDuring(timeline: Timeline, range: Interval): Status {
  let status: Status | undefined;
  for (let index = firstEndingAfter(timeline, range.start); ; index++) {
    const interval = timeline[index];
    if (!interval || interval.start >= range.end) break;
    status = stronger(status ?? interval.status, interval.status);
  }
  const reachesBeyond = range.start < (timeline[0]?.start ?? Infinity) || range.end > (timeline.at(-1)?.end ?? 0);
  return stronger(status ?? 'unknown', reachesBeyond ? 'unknown' : 'available');
}

function append<S extends Status>(timeline: StatusInterval<S>[], start: Instant, end: Instant, status: S): void {
  if (start >= end) return;
  const last = timeline.at(-1);
  if (last?.status === status && last.end >= start) last.end = Math.max(last.end, end);
  else timeline.push({ start, end, status });
}

function nextEdge(interval: Interval | undefined, cursor: Instant): Instant {
  if (!interval) return Infinity;
  return interval.start > cursor ? interval.start : interval.end;
}

function statusAt<S extends Status>(interval: StatusInterval<S> | undefined, cursor: Instant): S | undefined {
  return interval && interval.start <= cursor ? interval.status : undefined;
}
