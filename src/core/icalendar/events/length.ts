import { DAY } from '#core/time/instant.ts';
import { type Duration, roughLength } from '../values/duration.ts';
import { atWall, instantOf, type Time } from '../values/time.ts';

type End = Time | Duration | undefined;

const isTime = (end: End): end is Time => end !== undefined && 'wall' in end;

/** Compares wall times, so it needs no zone lookup. It can be wrong by the difference between the two zones. */
export function wallLength(start: Time, end: End): number {
  if (!end) return 0;
  return isTime(end) ? end.wall - start.wall : roughLength(end);
}

/** The length of each occurrence. In RFC 5545 a DTEND gives elapsed time, and a DURATION's days follow the clock. */
export function durationBetween(start: Time, end: End): Duration {
  if (start.isDate) return { days: Math.max(Math.ceil(wallLength(start, end) / DAY), 1), exact: 0 };
  if (!isTime(end)) return end ?? { days: 0, exact: 0 };
  // A timed event that ends on a bare date lasts at least until the end of its own day.
  const last = end.isDate ? atWall(start, end.wall > start.wall ? end.wall : end.wall + DAY) : end;
  return { days: 0, exact: instantOf(last) - instantOf(start) };
}

export function endsBeforeStart(start: Time, end: End): boolean {
  const length = wallLength(start, end);
  if (start.isDate || !isTime(end) || (end.zone === start.zone && !end.isDate)) return length < 0;
  return durationBetween(start, end).exact < 0;
}
