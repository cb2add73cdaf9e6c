import { instantsOf } from '../time/calendar-page.ts';
import { type Instant, MINUTE } from '../time/instant.ts';
import { clipAll, hullOf, type Interval, lengthOf } from '../time/interval.ts';
import { addDays, type PlainDate, weekdayOf } from '../time/plain-date.ts';
import { dateAt, instantOn, type Zone } from '../time/zone.ts';
import { slotOn, summarize } from './slots.ts';
import { isOpen, type Status } from './status.ts';
import { slice, sliceOrUnknown, statusDuring, type Timeline } from './timeline.ts';

export const OCCASIONS = ['now', 'tonight', 'weekend', 'date'] as const;
export type Occasion = (typeof OCCASIONS)[number];

const SUNDAY = 7;

/** The times that a question such as "who is free tonight?" is about: one for each day, without what is past. */
export function timesOf(occasion: Occasion, zone: Zone, now: Instant, date: PlainDate): Interval[] {
  const today = dateAt(zone, now);
  const sunday = addDays(today, SUNDAY - weekdayOf(today));
  const waking = (day: PlainDate) => hullOf([slotOn(zone, day, 'morning'), slotOn(zone, day, 'evening')]);
  const times = {
    now: [{ start: now, end: now + MINUTE }],
    tonight: [hullOf([slotOn(zone, today, 'evening')])],
    weekend: [addDays(sunday, -1), sunday].map(waking),
    date: [waking(date)],
  }[occasion];
  const ahead = clipAll(times, { start: now, end: Infinity });
  // If all of it is past, as the evening is after 23:00, the question is about the rest of today.
  return ahead.length > 0 ? ahead : [{ start: now, end: instantOn(zone, addDays(today, 1)) }];
}

/** The whole days that an interval touches, and one more, so that a free stretch can be followed past midnight. */
export function daysAround(zone: Zone, { start, end }: Interval): Interval {
  return instantsOf(zone, { first: dateAt(zone, start), last: addDays(dateAt(zone, end), 1) });
}

export interface Outlook {
  status: Status;
  /** The longest free stretch. If it reaches the end of the time asked about, it runs on to its real end. */
  free?: Interval;
}

/** How free someone is during `time`. They are "free" only if they are available for every minute of it. */
export function outlookOf(timeline: Timeline, time: Interval): Outlook {
  const status = summarize(sliceOrUnknown(timeline, time), time);
  const stretches = slice(timeline, time).filter((part) => part.status === 'available');
  const [longest] = stretches.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  if (!longest || !isOpen(status)) return { status };
  const end = timeline.find((interval) => interval.end >= longest.end)?.end ?? longest.end;
  return { status, free: { start: longest.start, end } };
}

export interface Turnout extends Interval {
  /** Each person's status, in the order of the timelines. */
  statuses: Status[];
  free: number;
  unknown: number;
}

/** Only those who are free for the whole of `time` count as free. */
export function turnoutOf(timelines: readonly Timeline[], time: Interval): Turnout {
  const statuses = timelines.map((timeline) => statusDuring(timeline, time));
  const count = (wanted: Status) => statuses.filter((status) => status === wanted).length;
  return { ...time, statuses, free: count('available'), unknown: count('unknown') };
}
