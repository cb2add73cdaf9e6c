import { isOpen, STRENGTH, type Status } from '../availability/status.ts';
import { sliceOrUnknown, strongestIn, type Timeline } from '../availability/timeline.ts';
import { finish } from '../steps.ts';
import { type DateSpan, datesOf, instantsOf } from '../time/calendar-page.ts';
import { DAY, type Instant } from '../time/instant.ts';
import { hullOf, type Interval } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { dateAt, type Zone } from '../time/zone.ts';
import { START_STEP } from './candidates.ts';
import type { KindOfTime } from './kinds-of-time.ts';
import { withUnknownNightsOff } from './nights.ts';
import {
  closestTimes,
  type Meeting,
  type Participant,
  possibleTimes,
  type Question,
  statusThroughout,
  suggestTimes,
} from './suggest.ts';

/** A question about some days, by the asker's clock. */
export interface DaysQuestion {
  span: DateSpan;
  /** No time starts before this. */
  soonest: Instant;
  kind: KindOfTime;
  length: number;
  zone: Zone;
}

/** One column of the people × days grid. */
export interface Day {
  date: PlainDate;
  /** The day's best time. Everyone whose status is `available` is free for all of it. */
  time: Interval;
  /** In the order of the people. */
  statuses: Status[];
}

/** Asks about the times that start within `span`. They may end after it. */
function questionFor({ soonest, kind, length, zone }: Omit<DaysQuestion, 'span'>, span: DateSpan): Question {
  const { start, end } = instantsOf(zone, span);
  const overhang = kind === 'whole_day' ? 0 : kind === 'whole_weekend' ? DAY : length - START_STEP;
  return { kind, length, zone, range: { start: Math.max(start, soonest), end: end + Math.max(overhang, 0) } };
}

const isKnown = (timeline: Timeline) => timeline.some(({ status }) => status !== 'unknown');

/**
 * Prepares people as the server does for its suggestions, so that both choose the same times. What a timeline lacks
 * becomes unknown, and so does not count as free. The asker comes first, and is the one whose zone is always known.
 */
function prepare(people: readonly Participant[], range: Interval): Participant[] {
  return people.map((person, index) => {
    const whole = sliceOrUnknown(person.intervals, range);
    const hasZone = index === 0 || isKnown(whole);
    return { ...person, intervals: hasZone ? withUnknownNightsOff(whole, person.zone, range) : whole };
  });
}

const bestTime = (people: Participant[], question: Question): Meeting | undefined =>
  finish(suggestTimes(people, question))[0] ?? finish(closestTimes(people, question))[0];

/**
 * Someone is free on a day only if they are free at its best time, so the people who show as free always share a time.
 * Someone who is free only at another of the day's `times` is partly free. Anyone else gets the most hopeful status
 * that they have for one of them.
 */
function statusOnDay(timeline: Timeline, best: Meeting, times: Meeting[]): Status {
  let hopeful = statusThroughout(timeline, best);
  if (isOpen(hopeful)) return hopeful;
  for (const time of times) {
    const status = statusThroughout(timeline, time);
    if (status === 'available') return 'partly';
    if (STRENGTH[status] < STRENGTH[hopeful]) hopeful = status;
  }
  return hopeful;
}

/**
 * Who can meet on each day that has a time of this kind and length. The best day is that of the best time of all, and
 * there is none unless two people are free then.
 */
export function dayByDay(people: readonly Participant[], asked: DaysQuestion): { days: Day[]; best?: PlainDate } {
  const whole = questionFor(asked, asked.span);
  const prepared = prepare(people, whole.range);
  // The nights are taken off only to choose a time. Someone of whom nothing is known stays unknown in every cell.
  const timelines = prepared.map(({ intervals }, index) => (isKnown(people[index]?.intervals ?? []) ? intervals : []));
  const days = datesOf(asked.span).flatMap((date): Day[] => {
    const question = questionFor(asked, { first: date, last: date });
    const times = question.range.start < question.range.end ? finish(possibleTimes(question)) : [];
    const best = times[0] && (bestTime(prepared, question) ?? times[0]);
    if (!best) return [];
    return [{ date, time: hullOf(best), statuses: timelines.map((timeline) => statusOnDay(timeline, best, times)) }];
  });
  const top = bestTime(prepared, whole);
  const topDay = top && days.find(({ date }) => date === dateAt(asked.zone, hullOf(top).start));
  const free = topDay?.statuses.filter((status) => status === 'available').length ?? 0;
  return { days, best: free > 1 ? topDay?.date : undefined };
}

/** An hour of which only some is free is partly free, so that a plan from 18:30 does not seem to start in busy time. */
export function statusInHour(timeline: Timeline, hour: Interval): Status {
  const parts = sliceOrUnknown(timeline, hour);
  return parts.length > 1 && parts.some(({ status }) => status === 'available') ? 'partly' : strongestIn(parts);
}

/**
 * The kind of time to look for when the asker has named none. Friends mostly meet in the evening. But people on
 * different clocks have no evening in common, and when only another time suits everyone, that is the one to show.
 */
export function likelyKind(people: readonly Participant[], asked: Omit<DaysQuestion, 'kind'>): KindOfTime {
  const { zone, soonest, span } = asked;
  if (people.some((person) => person.zone.offsetAt(soonest) !== zone.offsetAt(soonest))) return 'any';
  const fits = (kind: KindOfTime) => {
    const question = questionFor({ ...asked, kind }, span);
    return finish(suggestTimes(prepare(people, question.range), question)).length > 0;
  };
  return fits('evenings') || !fits('any') ? 'evenings' : 'any';
}
