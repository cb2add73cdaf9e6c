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
 * The mark that a tap sets on a slot, or `null` to clear its mark. `unmarked` is the slot's status without a mark. The
 * first tap sets the opposite of that, and the next clears it. An unknown slot goes to free, then busy, then clear.
 */
export function markAfterTap(
  { status, mark }: { status: Status; mark?: MarkStatus },
  unmarked: Status,
): MarkStatus | null {
  if (unmarked === 'unknown' && mark === 'available') return 'busy';
  // Clearing a mark that makes no difference would look like a tap that did nothing.
  if (mark && status !== unmarked) return null;
  return isOpen(unmarked) ? 'busy' : 'available';
}
