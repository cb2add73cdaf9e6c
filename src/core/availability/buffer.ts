import type { Commitment } from './schedule.ts';

/** Widens each commitment by the time to get there and back. The added time has the commitment's own status. */
export function withBuffer(commitments: readonly Commitment[], buffer: number): readonly Commitment[] {
  if (buffer === 0) return commitments;
  return commitments.map((commitment) => ({
    ...commitment,
    start: commitment.start - buffer,
    end: commitment.end + buffer,
  }));
}
