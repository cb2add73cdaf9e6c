import { type SlotName, summarize } from '../availability/slots.ts';
import type { Status } from '../availability/status.ts';
import { allAs, slice, sliceOrUnknown, statusDuring, type Timeline } from '../availability/timeline.ts';
import type { Steps } from '../steps.ts';
import { DAYS_IN_WEEK, datesIn, datesOf, spanFrom } from '../time/calendar-page.ts';
import { DAY, HOUR, type Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { addDays, type PlainDate, weekdayOf } from '../time/plain-date.ts';
import { dateAt, instantOn, type Zone } from '../time/zone.ts';

/** A time is sought in this many days from today. Whole weeks let the grid around any time be full. */
const DAYS_AHEAD = 4 * DAYS_IN_WEEK;
/** A time is this far ahead at least, so that a friend can answer first. A group needs until tomorrow. */
const NOTICE = 3 * HOUR;
const LENGTH = 2 * HOUR;
const GAP = 3 * HOUR;
const SATURDAY = 6;

/** No proposal, nor its grid, reaches further ahead than this. */
export const PROPOSAL_REACH = (DAYS_AHEAD + 2) * DAY;

/** The hours at which a meeting may start in each slot, the most natural first. */
const STARTS: Record<SlotName, number[]> = {
  evening: [19, 19.5, 20, 18.5, 18, 20.5, 21],
  afternoon: [15, 14, 16, 13, 12],
  morning: [10],
};

interface Candidate extends Interval {
  date: PlainDate;
  slot: SlotName;
  hour: number;
}

export interface Proposal extends Candidate {
  /** How many people are free throughout, me included. */
  free: number;
}

function timeOn(zone: Zone, date: PlainDate, hour: number): Interval {
  const start = instantOn(zone, date, hour * HOUR);
  return { start, end: start + LENGTH };
}

/** The time that must be read to make a proposal and its grid. */
export function rangeOfProposals(zone: Zone, now: Instant): Interval {
  const today = dateAt(zone, now);
  return { start: instantOn(zone, today), end: instantOn(zone, addDays(today, DAYS_AHEAD + 1)) };
}

/** Evenings and weekend afternoons come first, by date. The other times are for people who share none of those. */
export function candidatesFrom(zone: Zone, now: Instant, isForGroup: boolean): Candidate[] {
  const dates = datesIn(zone, rangeOfProposals(zone, now)).slice(isForGroup ? 1 : 0, DAYS_AHEAD);
  const on = (date: PlainDate, ...slots: SlotName[]) =>
    slots.flatMap((slot) => STARTS[slot].map((hour) => ({ date, slot, hour, ...timeOn(zone, date, hour) })));
  const isWeekend = (date: PlainDate) => weekdayOf(date) >= SATURDAY;
  return [
    ...dates.flatMap((date) => (isWeekend(date) ? on(date, 'evening', 'afternoon') : on(date, 'evening'))),
    ...dates.flatMap((date) => (isWeekend(date) ? on(date, 'morning') : on(date, 'afternoon', 'morning'))),
  ].filter(({ start }) => start >= now + NOTICE);
}

/** Nobody wants a second outing straight after the first, so a candidate keeps a gap from each of my plans. */
export function clearOf(myPlans: Interval[], candidates: Candidate[]): Candidate[] {
  const taken = allAs('busy', myPlans);
  return candidates.filter(({ start, end }) => slice(taken, { start: start - GAP, end: end + GAP }).length === 0);
}

/**
 * The first candidate at which I and the most others are free. It needs more than half of everyone, and only plainly
 * free time counts: never unknown time, nor a maybe.
 */
export function* propose(mine: Timeline, others: Timeline[], candidates: Candidate[]): Steps<Proposal | undefined> {
  const total = others.length + 1;
  let best: Proposal | undefined;
  for (const candidate of candidates) {
    const isFree = (timeline: Timeline) => statusDuring(timeline, candidate) === 'available';
    if (!isFree(mine)) continue;
    const free = others.filter(isFree).length + 1;
    if (free > Math.max(best?.free ?? 1, total / 2)) best = { ...candidate, free };
    if (free === total) break;
    yield;
  }
  return best;
}

/** The week that holds a proposal, and each person's status at the same hours on each of its days. */
export function gridAround({ date, hour }: Proposal, zone: Zone, now: Instant) {
  const today = dateAt(zone, now);
  let first = timeOn(zone, today, hour).start > now ? today : addDays(today, 1);
  while (addDays(first, DAYS_IN_WEEK) <= date) first = addDays(first, DAYS_IN_WEEK);
  const dates = datesOf(spanFrom(first, DAYS_IN_WEEK));
  const times = dates.map((day) => timeOn(zone, day, hour));
  const statusesOf = (timeline: Timeline): Status[] =>
    times.map((time) => summarize(sliceOrUnknown(timeline, time), time));
  return { dates, statusesOf };
}
