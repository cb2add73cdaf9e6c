import { isTaken } from '../availability/status.ts';
import type { Timeline } from '../availability/timeline.ts';
import type { Steps } from '../steps.ts';
import type { Instant } from '../time/instant.ts';
import { START_STEP } from './candidates.ts';

/** For each possible meeting, how many people are not plainly free, and how many of those are known to miss it. */
export interface Headcount {
  notFree: Int32Array;
  taken: Int32Array;
}

/**
 * Counts heads for the meetings of `length` at `starts`, which are in order. An interval hinders a run of meetings, and
 * only the two ends of that run are written down. So a person costs as much as their timeline is long, however many
 * meetings there are.
 */
export function* countHeads(timelines: readonly Timeline[], starts: Instant[], length: number): Steps<Headcount> {
  const countBefore = counterOf(starts);
  const notFree = new Int32Array(starts.length + 1);
  const taken = new Int32Array(starts.length + 1);
  for (const timeline of timelines) {
    // The runs of one person overlap. Each begins where the last one ended at the earliest, so nobody counts twice.
    let notFreeUntil = 0;
    let takenUntil = 0;
    for (const { start, end, status } of timeline) {
      if (status === 'available') continue;
      const from = countBefore(start - length + 1);
      const until = countBefore(end);
      addRun(notFree, Math.max(from, notFreeUntil), until);
      notFreeUntil = until;
      if (!isTaken(status)) continue;
      addRun(taken, Math.max(from, takenUntil), until);
      takenUntil = until;
    }
    yield;
  }
  return { notFree: runningTotals(notFree), taken: runningTotals(taken) };
}

function addRun(changes: Int32Array, from: number, until: number): void {
  changes[from] = (changes[from] ?? 0) + 1;
  changes[until] = (changes[until] ?? 0) - 1;
}

function runningTotals(changes: Int32Array): Int32Array {
  let total = 0;
  return changes.map((change) => {
    total += change;
    return total;
  });
}

/** Tells how many of `starts` lie before an instant. It looks up the quarter hour, which holds only a few of them. */
function counterOf(starts: Instant[]): (instant: Instant) => number {
  const first = starts[0] ?? 0;
  const last = starts.at(-1) ?? 0;
  const countFrom = (known: number, instant: Instant) => {
    let count = known;
    while ((starts[count] ?? Infinity) < instant) count++;
    return count;
  };
  const beforeQuarter = new Int32Array(Math.floor((last - first) / START_STEP) + 1);
  for (let quarter = 1; quarter < beforeQuarter.length; quarter++)
    beforeQuarter[quarter] = countFrom(beforeQuarter[quarter - 1] ?? 0, first + quarter * START_STEP);
  return (instant) => {
    if (instant <= first) return 0;
    if (instant > last) return starts.length;
    return countFrom(beforeQuarter[Math.floor((instant - first) / START_STEP)] ?? 0, instant);
  };
}
