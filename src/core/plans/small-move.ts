import { HOUR } from '../time/instant.ts';
import { hullOf, type Interval } from '../time/interval.ts';

const MOST_START_SHIFT = HOUR;
/** Someone can leave early, so the end matters less than the start. */
const MOST_END_SHIFT = 2 * HOUR;

/**
 * Whether those who answered for the old times would most likely say the same for the new ones. Each list holds the
 * stretches of each date that is still ahead. The dates that only one list has, as in a longer series, do not count.
 */
export function isSmallMove(
  before: readonly (readonly Interval[])[],
  after: readonly (readonly Interval[])[],
): boolean {
  const pairs = before
    .slice(0, after.length)
    .map((parts, index) => [hullOf(parts), hullOf(after[index] ?? [])] as const);
  const isNear = ([was, is]: (typeof pairs)[number]) =>
    Math.abs(is.start - was.start) <= MOST_START_SHIFT && Math.abs(is.end - was.end) <= MOST_END_SHIFT;
  return pairs.length > 0 && pairs.every(isNear);
}
