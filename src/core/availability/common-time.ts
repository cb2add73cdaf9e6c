import { type Instant, MINUTE } from '../time/instant.ts';
import { type Interval, lengthOf } from '../time/interval.ts';
import { type Slot, WORTH_MEETING } from './slots.ts';
import { statusDuring, type Timeline } from './timeline.ts';

export const COMMON_STEP = 15 * MINUTE;

/** The best stretch of one slot for meeting some people. I am free for all of it. */
export interface CommonTime extends Slot {
  /** The others who are free for all of it. */
  freeIds: string[];
  isEveryone: boolean;
}

/** "Maybe", "partly free" and unknown time are not free. */
const isFree = (timeline: Timeline, time: Interval) => statusDuring(timeline, time) === 'available';

/** A meeting belongs to the slot that holds its middle, so one from 11:00 to 13:00 is not lost between two slots. */
function meetingsIn(slot: Slot, notBefore: Instant): Interval[] {
  const middles = Array.from({ length: lengthOf(slot) / COMMON_STEP }, (_, step) => slot.start + step * COMMON_STEP);
  const all = middles.map((middle) => ({ start: middle - WORTH_MEETING / 2, end: middle + WORTH_MEETING / 2 }));
  const sticksOut = ({ start, end }: Interval) => Number(start < slot.start || end > slot.end);
  return all.filter(({ start }) => start >= notBefore).sort((a, b) => sticksOut(a) - sticksOut(b));
}

/**
 * The earliest two hours of a slot in which I and the most others are free, made as long as they all stay free in the
 * slot. Undefined if I can meet nobody. Someone who shares nothing with me has an empty timeline.
 */
export function commonTimeIn(
  slot: Slot,
  mine: Timeline,
  others: ReadonlyMap<string, Timeline>,
  notBefore: Instant,
): CommonTime | undefined {
  const people = [...others];
  let best: { time: Interval; free: typeof people } | undefined;
  for (const time of meetingsIn(slot, notBefore).filter((one) => isFree(mine, one))) {
    const free = people.filter(([, timeline]) => isFree(timeline, time));
    if (free.length > (best?.free.length ?? 0)) best = { time, free };
  }
  if (!best) return undefined;
  const timelines = [mine, ...best.free.map(([, timeline]) => timeline)];
  let { end } = best.time;
  while (end < slot.end && timelines.every((one) => isFree(one, { start: end, end: end + COMMON_STEP })))
    end += COMMON_STEP;
  const freeIds = best.free.map(([id]) => id);
  return { ...slot, start: best.time.start, end, freeIds, isEveryone: freeIds.length === others.size };
}

/** Joins times, which are in order, where one runs into the next with the same people. */
export function joinCommonTimes(times: readonly CommonTime[]): CommonTime[] {
  const joined: CommonTime[] = [];
  for (const time of times) {
    const last = joined.at(-1);
    if (last && last.end >= time.start && `${last.freeIds}` === `${time.freeIds}`) last.end = time.end;
    else joined.push({ ...time });
  }
  return joined;
}
