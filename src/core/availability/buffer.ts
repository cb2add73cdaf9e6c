import type { Commitment } from './schedule.ts';

/** Widens each commitment of a calendar by the time to get there and back. The added time has the commitment's own status. */
export function withBuffer(commitments: readonly Commitment[], buffer: number): readonly Commitment[] {
  if (buffer === 0) return commitments;
  return commitments.map(({ start, end, status, knownSince }) => ({
    start: start - buffer,
    end: end + buffer,
    status,
    knownSince,
  }));
}
