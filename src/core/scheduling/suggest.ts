import { isTaken, type Status, stronger } from '../availability/status.ts';
import { slice, statusDuring, type Timeline } from '../availability/timeline.ts';
import type { Steps } from '../steps.ts';
import { datesIn } from '../time/calendar-page.ts';
import { DAY, HOUR, type Instant } from '../time/instant.ts';
import { clipAll, hullOf, type Interval } from '../time/interval.ts';
import { type DailySpan, spanOn } from '../time/time-of-day.ts';
import { toWallTime, type Zone } from '../time/zone.ts';
import { awkwardness } from './awkwardness.ts';
import { candidateStarts } from './candidates.ts';
import { countHeads, type Headcount } from './headcount.ts';
import { type KindOfTime, lengthOfPart, wholeTimesOf, windowsOf } from './kinds-of-time.ts';
import { countsAtNight } from './long-times.ts';

const MAX_SUGGESTIONS = 10;
const MAX_CLOSEST = 3;

/** Two starts closer than this are the same option to a person choosing. */
const DISTINCT_GAP = 3 * HOUR;

export interface Participant {
  /** The timeline must cover the question's whole range. */
  intervals: Timeline;
  zone: Zone;
  isRequired: boolean;
}

export interface Question {
  range: Interval;
  length: number;
  kind?: KindOfTime;
  /** The only hours of each day, by the asker's clock, in which the meeting may lie. They take the place of the kind's. */
  hours?: DailySpan[];
  /** The zone of the person who asks. Suggestions are spread over the days of this zone. */
  zone: Zone;
}

/** A time to meet. A weekend has two parts, with a night between them in which people need only not be booked. */
export type Meeting = Interval[];

/** The possible meetings for one question. They differ only in when they start. */
interface Candidates {
  starts: Instant[];
  partsAt(start: Instant): Meeting;
  length: number;
  count(timelines: Timeline[]): Steps<Headcount>;
}

interface Option {
  start: Instant;
  /** Required people who can't come. */
  missing: number;
  /** Required people who are only perhaps or partly free, or unknown. */
  inDoubt: number;
  free: number;
  unsure: number;
  awkwardness: number;
}

const byAttendance = (a: Option, b: Option) =>
  a.missing - b.missing || a.inDoubt - b.inDoubt || b.free - a.free || a.unsure - b.unsure;
const byRank = (a: Option, b: Option) => byAttendance(a, b) || a.awkwardness - b.awkwardness || a.start - b.start;

/**
 * The best times that no required person is known to miss. The order is: fewest required people in doubt, most people
 * free, fewest unsure, least awkward hour for the worst-off person, then soonest.
 */
export function* suggestTimes(people: readonly Participant[], question: Question): Steps<Meeting[]> {
  const candidates = yield* candidatesFor(timelinesOf(people, true), question);
  return yield* choose(people, question, candidates, ({ missing }) => missing === 0);
}

/** For when nothing fits: the times that the fewest required people miss, and that someone can make. */
export function* closestTimes(people: readonly Participant[], question: Question): Steps<Meeting[]> {
  const candidates = yield* candidatesFor([], question);
  const times = yield* choose(people, question, candidates, ({ free, unsure }) => free + unsure > 0);
  return times.slice(0, MAX_CLOSEST);
}

/** Every time of the question's kind and length, whoever can make it. */
export function* possibleTimes(question: Question): Steps<Meeting[]> {
  const { starts, partsAt } = yield* candidatesFor([], question);
  return starts.map(partsAt);
}

const timelinesOf = (people: readonly Participant[], isRequired: boolean) =>
  people.filter((person) => person.isRequired === isRequired).map(({ intervals }) => intervals);

function* choose(
  people: readonly Participant[],
  question: Question,
  candidates: Candidates,
  isWanted: (option: Option) => boolean,
): Steps<Meeting[]> {
  if (candidates.starts.length === 0) return [];
  const options = (yield* rate(candidates, people)).filter(isWanted);
  for (const zone of new Set(people.map((person) => person.zone))) {
    yield;
    for (const option of options)
      option.awkwardness = Math.max(option.awkwardness, awkwardness(zone, option.start, candidates.length));
  }
  yield;
  // A stable sort: among times that suit as many people, each day's best comes before any second choice.
  return spreadOverDays(options.sort(byRank), question.zone, candidates.length)
    .sort(byAttendance)
    .map(({ start }) => candidates.partsAt(start));
}

function* candidatesFor(
  required: Timeline[],
  { range, length, zone, kind = 'any', hours }: Question,
): Steps<Candidates> {
  const wholeTimes = wholeTimesOf(kind, zone, range);
  if (wholeTimes) {
    const starts = wholeTimes.map((parts) => hullOf(parts).start);
    return {
      starts,
      length: lengthOfPart(kind, length),
      partsAt: (start) => wholeTimes[starts.indexOf(start)] ?? [],
      count: (timelines) => countHeadsThroughout(timelines, wholeTimes),
    };
  }
  const daily = hours && datesIn(zone, range).flatMap((date) => hours.map((span) => spanOn(zone, date, span)));
  const starts = yield* candidateStarts(required, daily ? clipAll(daily, range) : windowsOf(kind, zone, range), length);
  return {
    starts,
    length,
    partsAt: (start) => [{ start, end: start + length }],
    count: (timelines) => countHeads(timelines, starts, length),
  };
}

export function statusThroughout(timeline: Timeline, parts: Meeting): Status {
  if (parts[0] && parts.length === 1) return statusDuring(timeline, parts[0]);
  const inParts = parts.map((part) => statusDuring(timeline, part));
  const between = slice(timeline, hullOf(parts)).map(({ status }) => status);
  return [...inParts, ...between.filter(countsAtNight)].reduce(stronger);
}

function* countHeadsThroughout(timelines: Timeline[], meetings: Meeting[]): Steps<Headcount> {
  const [notFree, taken] = [new Int32Array(meetings.length), new Int32Array(meetings.length)];
  for (const timeline of timelines) {
    for (const [index, parts] of meetings.entries()) {
      const status = statusThroughout(timeline, parts);
      notFree[index] = (notFree[index] ?? 0) + Number(status !== 'available');
      taken[index] = (taken[index] ?? 0) + Number(isTaken(status));
    }
    yield;
  }
  return { notFree, taken };
}

function* rate({ starts, count }: Candidates, people: readonly Participant[]): Steps<Option[]> {
  const required = yield* count(timelinesOf(people, true));
  const optional = yield* count(timelinesOf(people, false));
  return starts.map((start, index) => {
    const missing = required.taken[index] ?? 0;
    const inDoubt = (required.notFree[index] ?? 0) - missing;
    const othersNotFree = optional.notFree[index] ?? 0;
    const unsure = inDoubt + othersNotFree - (optional.taken[index] ?? 0);
    return { start, missing, inDoubt, free: people.length - missing - inDoubt - othersNotFree, unsure, awkwardness: 0 };
  });
}

/** Takes the best of each day, then the second best of each, until there are enough. */
function spreadOverDays(ranked: Option[], zone: Zone, length: number): Option[] {
  const gap = Math.max(length, DISTINCT_GAP);
  const chosen: Option[] = [];
  for (let before = -1; chosen.length > before; ) {
    before = chosen.length;
    const daysServed = new Set<number>();
    for (const option of ranked) {
      if (chosen.length === MAX_SUGGESTIONS) return chosen;
      const day = Math.floor(toWallTime(zone, option.start) / DAY);
      if (daysServed.has(day) || chosen.some(({ start }) => Math.abs(start - option.start) < gap)) continue;
      daysServed.add(day);
      chosen.push(option);
    }
  }
  return chosen;
}
