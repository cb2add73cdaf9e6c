import { isOpen, isTaken, type Status } from '../availability/status.ts';
import { strongestIn, type Timeline } from '../availability/timeline.ts';
import { partsThatCount } from '../scheduling/long-times.ts';
import { HOUR } from '../time/instant.ts';
import { hullOf, type Interval } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';
import { type OptionTime, timeIn } from './options.ts';

/** Someone's whole day can lie this far from the same date in the poll's zone. */
const ZONES_APART = 26 * HOUR;

/** The availability that is needed to judge these times, wherever its owner lives. */
export function rangeAround(times: readonly Interval[]): Interval {
  const { start, end } = hullOf(times);
  return { start: start - ZONES_APART, end: end + ZONES_APART };
}

/** What the availability of someone who lives in `zone` says of a time that a poll asks about. */
export const statusOfTime = (timeline: Timeline, zone: Zone, time: OptionTime) =>
  strongestIn(partsThatCount(timeline, timeIn(zone, time), zone));

/** The status of a whole day, as `statusOfTime` gives it. A day that is taken, but has free hours too, is partly free. */
export function statusOfDay(timeline: Timeline, zone: Zone, day: Interval): Status {
  const parts = partsThatCount(timeline, day, zone);
  const strongest = strongestIn(parts);
  return isTaken(strongest) && parts.some(({ status }) => isOpen(status)) ? 'partly' : strongest;
}
