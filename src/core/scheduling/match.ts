import type { Status, StatusInterval } from '../availability/status.ts';
import { allAs, overlay, type Timeline } from '../availability/timeline.ts';
import type { Steps } from '../steps.ts';
import { DAY } from '../time/instant.ts';
import { clipAll, hullOf, type Interval } from '../time/interval.ts';
import { dateAt, instantOn, type Zone } from '../time/zone.ts';
import { type Meeting, type Participant, type Question, statusThroughout, suggestTimes } from './suggest.ts';

interface Fan extends Participant {
  id: string;
}

export interface Wish extends Pick<Question, 'length' | 'kind'> {
  /** The people who want the idea. The person who asks is among them, and is required. */
  fans: Fan[];
  minPeople: number;
  maxPeople: number | null;
  /** The match lies within these hours, unless another time suits more people. */
  usualHours?: Question['hours'];
}

/** Only free time counts for a match. Unknown becomes unavailable and not busy, so a weekend's night may be unknown. */
const STRICTLY: Partial<Record<Status, Status>> = { tentative: 'busy', partly: 'busy', unknown: 'unavailable' };

export function strictly(timeline: Timeline): Timeline {
  const strict: StatusInterval[] = [];
  for (const { start, end, status: exact } of timeline) {
    const status = STRICTLY[exact] ?? exact;
    const last = strict.at(-1);
    if (last?.status === status && last.end === start) last.end = end;
    else strict.push({ start, end, status });
  }
  return strict;
}

const MAX_OTHER_TIMES = 2;

type Within = Pick<Question, 'range' | 'zone' | 'hours'>;

interface Match extends Interval {
  /** The people who can come: the required ones first, then the others in the order given. */
  userIds: string[];
  /** The next best times that suit all of them too. */
  otherTimes: Interval[];
}

/** The best time at which enough fans are free throughout. Their timelines must have been through `strictly`. */
function* findBestTime(wish: Wish, fans: Fan[], within: Within): Steps<Match | undefined> {
  const required = fans.filter(({ isRequired }) => isRequired);
  if (fans.length < wish.minPeople || required.length > (wish.maxPeople ?? Infinity)) return undefined;
  const [best, ...rest] = yield* suggestTimes(fans, { ...within, length: wish.length, kind: wish.kind });
  if (!best) return undefined;
  const isFree = (fan: Fan, time: Meeting) => statusThroughout(fan.intervals, time) === 'available';
  const others = fans.filter((fan) => !fan.isRequired && isFree(fan, best));
  const coming = [...required, ...others].slice(0, wish.maxPeople ?? undefined);
  if (coming.length < wish.minPeople) return undefined;
  const otherTimes: Meeting[] = [];
  for (const time of rest)
    if (otherTimes.length < MAX_OTHER_TIMES && coming.every((fan) => isFree(fan, time))) otherTimes.push(time);
  return { ...hullOf(best), userIds: coming.map(({ id }) => id), otherTimes: otherTimes.map(hullOf) };
}

function* findMatch(wish: Wish, fans: Fan[], within: Within): Steps<Match | undefined> {
  const usual = wish.usualHours && (yield* findBestTime(wish, fans, { ...within, hours: wish.usualHours }));
  if (usual?.userIds.length === Math.min(fans.length, wish.maxPeople ?? Infinity)) return usual;
  const any = yield* findBestTime(wish, fans, within);
  return usual && usual.userIds.length >= (any?.userIds.length ?? 0) ? usual : any;
}

function wholeDaysOf({ start, end }: Interval, zone: Zone): Interval {
  return { start: instantOn(zone, dateAt(zone, start)), end: instantOn(zone, dateAt(zone, end - 1), DAY) };
}

/** Rules out the time that is `taken`, by making the required fans busy during it. */
function avoiding(taken: Timeline, fans: Fan[]): Fan[] {
  return fans.map((fan) => (fan.isRequired ? { ...fan, intervals: overlay(fan.intervals, taken) } : fan));
}

/**
 * Finds a match for each of one person's wishes that has one. A match gets a day to itself if that loses no people, and
 * otherwise hours to itself. It overlaps another only as a last resort. The longest wish goes first, as it has least
 * choice.
 */
export function* findMatches<Asked extends Wish>(wishes: Asked[], within: Within): Steps<(Match & { wish: Asked })[]> {
  const lengthOf = ({ kind, length }: Wish) => (kind === 'whole_weekend' ? 2 * DAY : length);
  const including = (taken: Timeline, time: Interval) => overlay(taken, allAs('busy', clipAll([time], within.range)));
  const matches: (Match & { wish: Asked })[] = [];
  let [daysTaken, hoursTaken]: [Timeline, Timeline] = [[], []];
  for (const wish of wishes.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const best = yield* findMatch(wish, wish.fans, within);
    if (!best) continue;
    const outside = (taken: Timeline) => findMatch(wish, avoiding(taken, wish.fans), within);
    const onOwnDay = matches.length > 0 ? yield* outside(daysTaken) : best;
    const match = onOwnDay?.userIds.length === best.userIds.length ? onOwnDay : ((yield* outside(hoursTaken)) ?? best);
    matches.push({ ...match, wish });
    daysTaken = including(daysTaken, wholeDaysOf(match, within.zone));
    hoursTaken = including(hoursTaken, match);
  }
  return matches;
}
