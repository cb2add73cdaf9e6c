import type { Status, StatusInterval } from '../availability/status.ts';
import { strongestIn, type Timeline } from '../availability/timeline.ts';
import { type Interval, lengthOf, without } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';
import { partsThatCount } from './long-times.ts';
import type { Meeting } from './suggest.ts';

export interface Conflict {
  /** Never `available`. It is `unknown` only if nothing is known to be in the way. */
  status: Status;
  /** The first stretch that has this status. */
  first: Interval;
  /** On how many of the dates something is in the way. */
  count: number;
  isThroughout: boolean;
}

/** The time that someone has already given to a plan, and the status that the plan gives it. */
export type Booking = StatusInterval<'busy' | 'tentative'>;

/**
 * What stands between a person and the dates of a plan, if anything. Where the plan itself explains their status, by
 * `bookings`, it is passed over: otherwise a plan that is moved a little would be in its own way.
 */
export function conflictOf(
  timeline: Timeline,
  dates: Meeting[],
  zone: Zone,
  bookings: Booking[] = [],
): Conflict | undefined {
  // Seen by slots, a booking makes its slot partly free.
  const explaining = (status: Status) => bookings.filter((booking) => status === 'partly' || status === booking.status);
  const obstaclesByDate = dates.map((parts) =>
    parts
      .flatMap((part) => partsThatCount(timeline, part, zone))
      .flatMap((part) => (part.status === 'available' ? [] : without([part], explaining(part.status)))),
  );
  const known = obstaclesByDate.map((obstacles) => obstacles.filter(({ status }) => status !== 'unknown'));
  const hindered = (known.flat().length > 0 ? known : obstaclesByDate).filter((obstacles) => obstacles.length > 0);
  const [onFirstDate = []] = hindered;
  const status = strongestIn(onFirstDate);
  const first = onFirstDate.find((obstacle) => obstacle.status === status);
  if (!first) return undefined;
  const isThroughout = totalOf(onFirstDate.filter((obstacle) => obstacle.status === status)) === totalOf(dates.flat());
  return { status, first, count: hindered.length, isThroughout };
}

const totalOf = (intervals: Interval[]) => intervals.reduce((sum, interval) => sum + lengthOf(interval), 0);
