import type { Instant } from '../time/instant.ts';
import type { Commitment } from './schedule.ts';
import { type BusyStatus, STRENGTH } from './status.ts';
import type { Timeline } from './timeline.ts';

/**
 * Gives each part of a calendar's new busy time its `knownSince`. Time that was already taken in `previous`, which must
 * be sorted and disjoint, keeps its old date, so that a mark set over it survives every sync. The rest gets `now`.
 */
export function dateCommitments(
  busy: Timeline<BusyStatus>,
  previous: readonly Commitment[],
  now: Instant,
): Commitment[] {
  const dated: Commitment[] = [];
  let next = 0;
  for (const { start, end, status } of busy) {
    for (let cursor = start; cursor < end; ) {
      while ((previous[next]?.end ?? Infinity) <= cursor) next++;
      const piece = pieceAt(cursor, previous[next], status, now);
      const until = Math.min(piece.until, end);
      extend(dated, { start: cursor, end: until, status, knownSince: piece.knownSince });
      cursor = until;
    }
  }
  return dated;
}

function pieceAt(cursor: Instant, old: Commitment | undefined, status: BusyStatus, now: Instant) {
  if (!old || old.start > cursor) return { until: old?.start ?? Infinity, knownSince: now };
  // A "maybe" that turns firm is a new booking.
  return { until: old.end, knownSince: STRENGTH[old.status] >= STRENGTH[status] ? old.knownSince : now };
}

function extend(dated: Commitment[], piece: Commitment): void {
  const last = dated.at(-1);
  if (last?.end === piece.start && last.status === piece.status && last.knownSince === piece.knownSince) {
    last.end = piece.end;
  } else {
    dated.push(piece);
  }
}
