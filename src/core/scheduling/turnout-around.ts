import { type Turnout, turnoutOf } from '../availability/outlook.ts';
import type { Timeline } from '../availability/timeline.ts';
import { type Instant, MINUTE, roundUp } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { START_STEP } from './candidates.ts';

/**
 * The meeting of `length` to offer when someone taps `hour` in a day's hours. It starts with the hour, unless more
 * people are free for one that starts earlier and still contains the hour. It never starts before `now`.
 */
export function turnoutAround(timelines: readonly Timeline[], hour: Interval, length: number, now: Instant): Turnout {
  const soonest = roundUp(now + MINUTE, START_STEP);
  const from = (start: Instant) => turnoutOf(timelines, { start, end: start + length });
  let best = from(Math.max(hour.start, soonest));
  for (let start = hour.start - START_STEP; start >= soonest && start + length >= hour.end; start -= START_STEP) {
    const earlier = from(start);
    if (earlier.free > best.free) best = earlier;
  }
  return best;
}
