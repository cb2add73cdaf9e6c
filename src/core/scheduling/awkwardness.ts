import { DAY, HOUR, type Instant } from '../time/instant.ts';
import { toWallTime, type Zone } from '../time/zone.ts';

const EASY_FROM = 10 * HOUR;
const EASY_UNTIL = 21 * HOUR;

/** A time before dawn belongs to the previous night: 01:00 is very late, not very early. */
const DAWN = 4 * HOUR;

/** How far a meeting reaches outside the hours that suit most people, for someone in `zone`. */
export function awkwardness(zone: Zone, start: Instant, length: number): number {
  const from = ((toWallTime(zone, start) + DAY - DAWN) % DAY) + DAWN;
  // A meeting that is longer than the easy hours is judged by its start alone.
  const until = from + Math.min(length, EASY_UNTIL - EASY_FROM);
  return Math.max(0, EASY_FROM - from, until - EASY_UNTIL);
}
