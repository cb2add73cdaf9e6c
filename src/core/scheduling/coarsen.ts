import { STRENGTH, type Status, type StatusInterval, stronger } from '../availability/status.ts';
import type { Timeline } from '../availability/timeline.ts';
import { lengthOf } from '../time/interval.ts';

/**
 * Drops what no meeting of `length` could tell apart. One that touches a shorter stretch also touches a neighbour of it,
 * so a gap between two appointments is as taken as the weaker of them. A full day then becomes a few intervals.
 * `timeline` must be gapless.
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
