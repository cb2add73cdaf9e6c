import { isOpen, type Status, type StatusInterval } from '../availability/status.ts';
import { strongestIn, type Timeline } from '../availability/timeline.ts';
import type { Instant } from '../time/instant.ts';
import { clipAll, type Interval, lengthOf, without } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';
import { partsThatCount } from './long-times.ts';
import type { Meeting } from './suggest.ts';

export interface Conflict {
  /** Never `available`. It is `unknown` only if nothing is known to be in the way. */
  status: Status;
  /** The first stretch that has this status. */
  first: Interval;
  /** The number of the plan's dates on which something is in the way. */
  count: number;
  isThroughout: boolean;
}

/** The time that someone has already given to a plan, and the status that the plan gives it. */
export type Booking = StatusInterval<'busy' | 'tentative'>;

interface Circumstances {
  zone: Zone;
  now: Instant;
  bookings?: Booking[];
}

/**
 * What keeps a person from the plan's remaining dates, if anything. Time that they have accepted for this same plan is
 * ignored. Otherwise a plan that is moved a little would clash with itself.
 */
export function conflictOf(
  timeline: Timeline,
  dates: Meeting[],
  { zone, now, bookings = [] }: Circumstances,
): Conflict | undefined {
  // Someone who answered "maybe" has not set the time aside, so their booking never excuses busy or unknown time.
  const excusing = (status: Status) => bookings.filter((booking) => booking.status === 'busy' || isOpen(status));
  const obstaclesByDate = dates.map((parts) =>
    clipAll(
      parts.flatMap((part) => partsThatCount(timeline, part, zone)),
      { start: now, end: Infinity },
    ).flatMap((part) => (part.status === 'available' ? [] : without([part], excusing(part.status)))),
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
