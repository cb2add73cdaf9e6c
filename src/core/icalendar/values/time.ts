import { DAY, type Instant } from '#core/time/instant.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import { toInstant, toWallTime, type Zone } from '#core/time/zone.ts';
import type { Duration } from './duration.ts';

/** A date or a time with its zone settled. A date is its midnight in the owner's zone. */
export interface Time {
  wall: WallTime;
  zone: Zone;
  isDate: boolean;
}

export function instantOf({ zone, wall }: Time): Instant {
  return toInstant(zone, wall);
}

export function atWall({ zone, isDate }: Time, wall: number): Time {
  return { wall: wall as WallTime, zone, isDate };
}

/** What the clocks of `zone` show at `time`. */
export function wallIn(zone: Zone, time: Time): WallTime {
  return time.zone === zone ? time.wall : toWallTime(zone, instantOf(time));
}

export function instantAfter({ zone, wall }: Time, { days, exact }: Duration): Instant {
  return toInstant(zone, (wall + days * DAY) as WallTime) + exact;
}

export function fixedZone(offset: number): Zone {
  return { offsetAt: () => offset };
}
