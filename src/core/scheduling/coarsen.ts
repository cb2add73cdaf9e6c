import { STRENGTH, type Status, type StatusInterval, stronger } from '../availability/status.ts';
import type { Timeline } from '../availability/timeline.ts';
import { lengthOf } from '../time/interval.ts';

/**
 * Simplifies a gapless timeline without changing the status of any meeting of `length`. Such a meeting cannot fit in a
 * shorter gap between two appointments, so the gap takes the weaker of their statuses. A full day becomes a few
 * intervals.
 */
export function coarsen(timeline: Timeline, length: number): Timeline {
  const kept: StatusInterval[] = [];
  for (const { start, end, status } of timeline) {
    let from = start;
    for (let last = kept.at(-1); last; last = kept.at(-1)) {
      const before = kept.at(-2);
      if (last.status === status) from = last.start;
      else if (!before || lengthOf(last) >= length || !isWeakerThanBoth(last.status, before.status, status)) break;
      else if (stronger(before.status, status) === before.status) from = last.start;
      else before.end = last.end;
      kept.pop();
    }
    kept.push({ start: from, end, status });
  }
  return kept;
}

const isWeakerThanBoth = (status: Status, a: Status, b: Status) =>
  STRENGTH[status] < Math.min(STRENGTH[a], STRENGTH[b]);
