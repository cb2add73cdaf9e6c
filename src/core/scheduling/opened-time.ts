import type { Status } from '../availability/status.ts';
import { slice, statusDuring, type Timeline } from '../availability/timeline.ts';
import { DAY, HOUR, type Instant, MINUTE, roundUp } from '../time/instant.ts';
import { type Interval, lengthOf, without } from '../time/interval.ts';
import { weekdayOf } from '../time/plain-date.ts';
import { dateAt, toWallTime, type Zone } from '../time/zone.ts';
import { awkwardness } from './awkwardness.ts';

/** Less free time than this is a gap in someone's day, and no chance to meet. */
const MEETING_LENGTH = 2 * HOUR;

const START_STEP = 30 * MINUTE;
const MOST_AWKWARD = HOUR;
const EVENING = 18 * HOUR;
const SATURDAY = 6;

export const meetingAt = (start: Instant): Interval => ({ start, end: start + MEETING_LENGTH });

const isFree = ({ status }: { status: Status }) => status === 'available';

/** The stretches of `range`, long enough to meet in, that are free in `after` and were not free in `before`. */
export function openedStretches(before: Timeline, after: Timeline, range: Interval): Interval[] {
  return without(slice(after, range).filter(isFree), slice(before, range).filter(isFree))
    .filter((stretch) => lengthOf(stretch) >= MEETING_LENGTH)
    .map(({ start, end }) => ({ start, end }));
}

export function areAllFree(timelines: Timeline[], start: Instant): boolean {
  return timelines.every((timeline) => statusDuring(timeline, meetingAt(start)) === 'available');
}

/**
 * The best start of a meeting inside `stretches` for which everyone is free, by the clock of `zone`. An evening or a
 * weekend comes before a weekday's daytime, which an empty calendar often only seems to leave free. Then the soonest wins.
 */
export function bestOpenedStart(stretches: Interval[], timelines: Timeline[], zone: Zone): Instant | undefined {
  const starts: Instant[] = [];
  for (const { start: first, end } of stretches) {
    for (let start = roundUp(first, START_STEP); start + MEETING_LENGTH <= end; start += START_STEP) {
      if (awkwardness(zone, start, MEETING_LENGTH) <= MOST_AWKWARD && areAllFree(timelines, start)) starts.push(start);
    }
  }
  const isTimeOff = (start: Instant) =>
    toWallTime(zone, start) % DAY >= EVENING || weekdayOf(dateAt(zone, start)) >= SATURDAY;
  const easy = starts.filter((start) => awkwardness(zone, start, MEETING_LENGTH) === 0);
  return easy.find(isTimeOff) ?? starts.find(isTimeOff) ?? easy[0] ?? starts[0];
}
