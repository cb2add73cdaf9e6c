import type { Status } from '../availability/status.ts';
import { flatten, slice, sliceOrUnknown, type Timeline } from '../availability/timeline.ts';
import { hoursAround } from '../availability/usual-hours.ts';
import { HOUR } from '../time/instant.ts';
import { clipAll, type Interval, lengthOf } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';

/** The hours that must be free for a day to count as whole. The night is left out, as everyone is unavailable then. */
export const WHOLE_DAY = { from: 9 * 60, to: 21 * 60 };

/** A time that is longer than this is taken to include a night. */
const LONGEST_UNBROKEN = 18 * HOUR;

/**
 * Whether a status at night keeps someone from a weekend away. Sleep does not, but a shift or a booking does. Outside
 * usual hours only a rota's shifts show as busy: a calendar's bookings there are unavailable, and look the same as
 * sleep.
 */
export const countsAtNight = (status: Status) => status === 'busy' || status === 'tentative';

export const isLong = (time: Interval) => lengthOf(time) > LONGEST_UNBROKEN;

/** The parts of a person's timeline that decide whether they can come to `time`. What the timeline lacks is unknown. */
export function partsThatCount(timeline: Timeline, time: Interval, zone: Zone): Timeline {
  const whole = sliceOrUnknown(timeline, time);
  if (!isLong(time)) return whole;
  const days = clipAll(hoursAround(Array(7).fill(WHOLE_DAY), zone, time), time);
  return flatten([...days.flatMap((day) => slice(whole, day)), ...whole.filter(({ status }) => countsAtNight(status))]);
}
