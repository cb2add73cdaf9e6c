import { STRENGTH, type Status, stronger } from '../availability/status.ts';
import { slice, statusDuring, type Timeline } from '../availability/timeline.ts';
import { DAY, HOUR, type Instant } from '../time/instant.ts';
import { hullOf, type Interval } from '../time/interval.ts';
import { toWallTime, type Zone } from '../time/zone.ts';
import { awkwardness } from './awkwardness.ts';
import { candidateStarts } from './candidates.ts';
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
  /** The strength of a person's status at each start. */
  strengthsOf(timeline: Timeline): ArrayLike<number>;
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
export function suggestTimes(people: readonly Participant[], question: Question): Meeting[] {
  const required = people.filter((person) => person.isRequired).map((person) => person.intervals);
  return choose(people, question, candidatesFor(required, question), ({ missing }) => missing === 0);
}

/** For when nothing fits: the times that the fewest required people miss, and that someone can make. */
export function closestTimes(people: readonly Participant[], question: Question): Meeting[] {
  return choose(people, question, candidatesFor([], question), ({ free, unsure }) => free + unsure > 0).slice(
    0,
    MAX_CLOSEST,
  );
}

function choose(
  people: readonly Participant[],
  question: Question,
  candidates: Candidates,
  isWanted: (option: Option) => boolean,
) {
  const ranked = rate(candidates, people).filter(isWanted).sort(byRank);
  // A stable sort: among times that suit as many people, each day's best comes before any second choice.
  return spreadOverDays(ranked, question.zone, candidates.length)
    .sort(byAttendance)
    .map(({ start }) => candidates.partsAt(start));
}

function candidatesFor(required: Timeline[], { range, length, zone, kind = 'any' }: Question): Candidates {
  const wholeTimes = wholeTimesOf(kind, zone, range);
  if (wholeTimes) {
    const starts = wholeTimes.map((parts) => hullOf(parts).start);
    return {
      starts,
      length: lengthOfPart(kind, length),
      partsAt: (start) => wholeTimes[starts.indexOf(start)] ?? [],
      strengthsOf: (timeline) => wholeTimes.map((parts) => STRENGTH[statusThroughout(timeline, parts)]),
    };
  }
  const starts = candidateStarts(required, windowsOf(kind, zone, range), length);
  return {
    starts,
    length,
    partsAt: (start) => [{ start, end: start + length }],
    strengthsOf: (timeline) => strongestDuringEach(timeline, starts, length),
  };
}

export function statusThroughout(timeline: Timeline, parts: Meeting): Status {
  const inParts = parts.map((part) => statusDuring(timeline, part));
  const between = parts.length > 1 ? slice(timeline, hullOf(parts)).map(({ status }) => status) : [];
  return [...inParts, ...between.filter(countsAtNight)].reduce(stronger);
}

function rate({ starts, length, strengthsOf }: Candidates, people: readonly Participant[]): Option[] {
  const zones = [...new Set(people.map((person) => person.zone))];
  const options = starts.map((start) => ({
    start,
    missing: 0,
    inDoubt: 0,
    free: 0,
    unsure: 0,
    awkwardness: Math.max(...zones.map((zone) => awkwardness(zone, start, length))),
  }));
  for (const person of people) {
    const strengths = strengthsOf(person.intervals);
    options.forEach((option, index) => {
      const strength = strengths[index] ?? STRENGTH.unknown;
      if (strength === STRENGTH.available) option.free++;
      else if (strength <= STRENGTH.unknown) {
        option.unsure++;
        if (person.isRequired) option.inDoubt++;
      } else if (person.isRequired) option.missing++;
    });
  }
  return options;
}

/** Gives the strength of `statusDuring` for every start, in one pass over the timeline. */
function strongestDuringEach(timeline: Timeline, starts: Instant[], length: number): Uint8Array {
  const strengths = new Uint8Array(starts.length);
  let first = 0;
  for (const { start, end, status } of timeline) {
    if (status === 'available') continue;
    while ((starts[first] ?? Infinity) + length <= start) first++;
    for (let index = first; (starts[index] ?? Infinity) < end; index++) {
      strengths[index] = Math.max(strengths[index] ?? 0, STRENGTH[status]);
    }
  }
  return strengths;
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
