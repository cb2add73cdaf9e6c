import type { Interval } from '../time/interval.ts';
import { isOpen, isTaken, type MarkStatus, type Status } from './status.ts';
import { flatten, slice, type Timeline } from './timeline.ts';

/** The commitments and hours off that a mark of `status` over these times would hide from friends. */
export function hiddenBy(status: MarkStatus | null | undefined, times: readonly Interval[], timeline: Timeline) {
  if (!status || !isOpen(status)) return [];
  const isHidden = (under: Status) => isTaken(under) || (under === 'tentative' && status === 'available');
  return flatten(times.flatMap((time) => slice(timeline, time)).filter((part) => isHidden(part.status)));
}

/**
 * What a tap on a slot sets, where `unmarked` is the slot's status without a mark. The first tap says the opposite of
 * that, and the last gives `null`, which clears the mark. An unknown slot has no opposite, so it goes through both.
 */
export function markAfterTap(unmarked: Status, mark: MarkStatus | undefined): MarkStatus | null {
  if (unmarked === 'unknown' && mark === 'available') return 'busy';
  if (mark && mark !== unmarked) return null;
  return isOpen(unmarked) ? 'busy' : 'available';
}
