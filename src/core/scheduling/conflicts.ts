import { type Status, stronger } from '../availability/status.ts';
import { filled, overlay, slice, type Timeline } from '../availability/timeline.ts';
import { type Interval, lengthOf, without } from '../time/interval.ts';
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

/**
 * What stands between a person and the dates of a plan, if anything. Time that `timeline` lacks is unknown. `booked` is
 * the time that they have given to this same plan, which would otherwise be in its own way when it is moved a little.
 */
export function conflictOf(timeline: Timeline, dates: Meeting[], booked: Interval[] = []): Conflict | undefined {
  const obstaclesByDate = dates.map((parts) =>
    without(parts, booked)
      .flatMap((part) => overlay(filled(part, 'unknown'), slice(timeline, part)))
      .filter(({ status }) => status !== 'available'),
  );
  const known = obstaclesByDate.map((obstacles) => obstacles.filter(({ status }) => status !== 'unknown'));
  const hindered = (known.flat().length > 0 ? known : obstaclesByDate).filter((obstacles) => obstacles.length > 0);
  const [onFirstDate = []] = hindered;
  const status = onFirstDate.map((obstacle) => obstacle.status).reduce(stronger, 'available');
  const first = onFirstDate.find((obstacle) => obstacle.status === status);
  if (!first) return undefined;
  const isThroughout = totalOf(onFirstDate.filter((obstacle) => obstacle.status === status)) === totalOf(dates.flat());
  return { status, first, count: hindered.length, isThroughout };
}

const totalOf = (intervals: Interval[]) => intervals.reduce((sum, interval) => sum + lengthOf(interval), 0);
