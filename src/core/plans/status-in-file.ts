import type { Status } from '../availability/status.ts';
import { viewSchedule } from '../availability/view.ts';
import type { BusyReading } from '../icalendar/read-busy.ts';
import { finish } from '../steps.ts';
import { clipAll, type Interval } from '../time/interval.ts';
import type { Zone } from '../time/zone.ts';
import type { OptionTime } from './options.ts';
import { rangeAround, statusOfTime } from './own-status.ts';

/**
 * What the calendars of a guest's file say of each of a poll's times. They are judged as a member's would be: nights
 * are unavailable, and whatever the file does not reach is unknown. `window` is the time for which they were read.
 */
export function statusesInFile(
  readings: readonly Pick<BusyReading, 'busy' | 'reach'>[],
  window: Interval,
  zone: Zone,
  times: OptionTime[],
): Status[] {
  const [range] = clipAll([rangeAround(times)], window);
  const sources = readings.map(({ reach = window }) => ({ start: reach.start, end: reach.end, isStale: false }));
  const commitments = readings.flatMap(({ busy }) => busy.map((interval) => ({ ...interval, knownSince: 0 })));
  const timeline = range
    ? finish(viewSchedule({ zone, sources, commitments, marks: [] }, 'owner', range, window.start)).intervals
    : [];
  return times.map((time) => statusOfTime(timeline, zone, time));
}
