import { isTaken } from '../availability/status.ts';
import { slice, type Timeline } from '../availability/timeline.ts';
import type { Steps } from '../steps.ts';
import { type Instant, MINUTE, roundUp } from '../time/instant.ts';
import { type Interval, lengthOf } from '../time/interval.ts';

/** Every zone in use is a whole number of quarter hours from UTC, so these are round times everywhere. */
export const START_STEP = 15 * MINUTE;

/** Every start, in order, of a meeting of `length` during which nobody in `required` is busy or unavailable. */
export function* candidateStarts(required: readonly Timeline[], windows: Interval[], length: number): Steps<Instant[]> {
  // Subtracts one person at a time, so the work grows in step with the group and no list of all intervals is built.
  let open = windows;
  for (const timeline of required) {
    open = withoutTaken(open, timeline).filter((stretch) => lengthOf(stretch) >= length);
    yield;
  }
  const starts: Instant[] = [];
  for (const { start, end } of open) {
    const firstRound = roundUp(start, START_STEP);
    for (let at = firstRound; at + length <= end; at += START_STEP) starts.push(at);
    // A gap that fits the meeting only off the quarter hour is still offered.
    if (firstRound + length > end && start + length <= end) starts.push(start);
  }
  return starts;
}

function withoutTaken(open: Interval[], timeline: Timeline): Interval[] {
  const left: Interval[] = [];
  for (const stretch of open) {
    let { start } = stretch;
    for (const part of slice(timeline, stretch)) {
      if (!isTaken(part.status)) continue;
      if (start < part.start) left.push({ start, end: part.start });
      start = part.end;
    }
    if (start < stretch.end) left.push({ start, end: stretch.end });
  }
  return left;
}
