import type { Instant } from '../time/instant.ts';
import type { Zone } from '../time/zone.ts';

/**
 * A series keeps its wall time in its own zone, so it shifts for someone whose clocks change on another date.
 * Returns the first start that has shifted in `myZone`, and the start before it.
 */
export function findClockShift(starts: readonly Instant[], planZone: Zone, myZone: Zone) {
  const gapAt = (instant: Instant) => myZone.offsetAt(instant) - planZone.offsetAt(instant);
  for (const [index, after] of starts.entries()) {
    const before = starts[index - 1];
    if (before !== undefined && gapAt(before) !== gapAt(after)) return { before, after };
  }
  return undefined;
}
