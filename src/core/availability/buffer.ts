import type { Commitment } from './schedule.ts';
import type { BusyStatus } from './status.ts';

/**
 * Widens each commitment of a calendar by the time to get there and back. The added time has the commitment's own status.
 * Those that then overlap and are alike become one, or a crowded day would become thousands that all cover each other.
 */
export function withBuffer(commitments: readonly Commitment[], buffer: number): readonly Commitment[] {
  if (buffer === 0) return commitments;
  const widened: Commitment[] = [];
  const latest: Record<BusyStatus, Map<number, Commitment>> = {
    tentative: new Map(),
    busy: new Map(),
    unavailable: new Map(),
  };
  for (const { start, end, status, knownSince } of commitments) {
    const next = { start: start - buffer, end: end + buffer, status, knownSince };
    const alike = latest[status].get(knownSince);
    if (alike && alike.start <= next.start && next.start <= alike.end) {
      alike.end = Math.max(alike.end, next.end);
    } else {
      widened.push(next);
      latest[status].set(knownSince, next);
    }
  }
  return widened;
}
