import type { Instant } from './instant.ts';

/** Half-open: `start` is inside and `end` is not. */
export interface Interval {
  start: Instant;
  end: Instant;
}

export function overlaps(a: Interval, b: Interval): boolean {
  return a.start < b.end && b.start < a.end;
}

export function isSameTime(a: Interval, b: Interval): boolean {
  return a.start === b.start && a.end === b.end;
}

export function lengthOf({ start, end }: Interval): number {
  return end - start;
}

/** The parts of `intervals` inside `range`, with their other fields. An interval wholly inside is not copied. */
export function clipAll<T extends Interval>(intervals: readonly T[], range: Interval): T[] {
  const clipped: T[] = [];
  for (const interval of intervals) {
    if (interval.end <= range.start || interval.start >= range.end) continue;
    const start = Math.max(interval.start, range.start);
    const end = Math.min(interval.end, range.end);
    if (start >= end) continue;
    clipped.push(start === interval.start && end === interval.end ? interval : { ...interval, start, end });
  }
  return clipped;
}

/** From the first start to the last end. */
export function hullOf(intervals: readonly Interval[]): Interval {
  const hull = { start: Infinity, end: -Infinity };
  for (const { start, end } of intervals) {
    hull.start = Math.min(hull.start, start);
    hull.end = Math.max(hull.end, end);
  }
  return hull;
}

/** The parts of `intervals` that no hole covers, with their other fields. */
export function without<T extends Interval>(intervals: readonly T[], holes: readonly Interval[]): T[] {
  return intervals.flatMap((interval) => {
    const inside = holes.filter((hole) => overlaps(interval, hole)).sort((a, b) => a.start - b.start);
    if (inside.length === 0) return interval;
    const left: T[] = [];
    let { start } = interval;
    for (const hole of inside) {
      if (start < hole.start) left.push({ ...interval, start, end: hole.start });
      start = Math.max(start, hole.end);
    }
    return start < interval.end ? [...left, { ...interval, start }] : left;
  });
}

/** The index of the first interval that ends after `instant`, by binary search. They must be in order, with no overlap. */
export function firstEndingAfter(intervals: readonly Interval[], instant: Instant): number {
  let low = 0;
  let high = intervals.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((intervals[middle]?.end ?? Infinity) > instant) high = middle;
    else low = middle + 1;
  }
  return low;
}
