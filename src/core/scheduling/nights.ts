import { overlay, type Timeline } from '../availability/timeline.ts';
import { DEFAULT_HOURS, routineDuring } from '../availability/usual-hours.ts';
import type { Interval } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';

/**
 * Unknown time may be suggested, since a vote can settle it. But someone of whom nothing is known at 03:00 is probably
 * asleep, so outside the default hours of their zone it counts as unavailable. `timeline` must cover `range`.
 */
export function withUnknownNightsOff(timeline: Timeline, zone: Zone, range: Interval): Timeline {
  if (!timeline.some(({ status }) => status === 'unknown')) return timeline;
  return overlay(timeline, routineDuring(DEFAULT_HOURS, zone, range), (status, usually) =>
    status === 'unknown' && usually === 'unavailable' ? usually : status,
  );
}
