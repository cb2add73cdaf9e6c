import type { Status } from '../availability/status.ts';
import { allAs, flatten, overlay, type Timeline } from '../availability/timeline.ts';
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
}

/** Only free time counts for a match. Unknown becomes unavailable and not busy, so a weekend's night may be unknown. */
const STRICTLY: Partial<Record<Status, Status>> = { tentative: 'busy', partly: 'busy', unknown: 'unavailable' };

export function strictly(timeline: Timeline): Timeline {
  return flatten(timeline.map((interval) => ({ ...interval, status: STRICTLY[interval.status] ?? interval.status })));
}

const MAX_OTHER_TIMES = 2;

type Within = Pick<Question, 'range' | 'zone'>;

interface Match extends Interval {
  /** The people who can come: the required ones first, then the others in the order given. */
  userIds: string[];
  /** The next best times that suit all of them too. */
  otherTimes: Interval[];
}

/** The best time at which enough fans are free throughout. Their timelines must have been through `strictly`. */
function findMatch(wish: Wish, fans: Fan[], within: Within): Match | undefined {
  const required = fans.filter(({ isRequired }) => isRequired);
  if (fans.length < wish.minPeople || required.length > (wish.maxPeople ?? Infinity)) return undefined;
  const [best, ...rest] = suggestTimes(fans, { ...within, length: wish.length, kind: wish.kind });
  if (!best) return undefined;
  const isFree = (fan: Fan, time: Meeting) => statusThroughout(fan.intervals, time) === 'available';
  const others = fans.filter((fan) => !fan.isRequired && isFree(fan, best));
  const coming = [...required, ...others].slice(0, wish.maxPeople ?? undefined);
  if (coming.length < wish.minPeople) return undefined;
  const otherTimes = rest.filter((time) => coming.every((fan) => isFree(fan, time))).slice(0, MAX_OTHER_TIMES);
  return { ...hullOf(best), userIds: coming.map(({ id }) => id), otherTimes: otherTimes.map(hullOf) };
}

function wholeDaysOf({ start, end }: Interval, zone: Zone): Interval {
  return { start: instantOn(zone, dateAt(zone, start)), end: instantOn(zone, dateAt(zone, end - 1), DAY) };
}

/** Rules out `times` by making the required fans busy during them. */
function avoiding(times: Interval[], fans: Fan[], { range }: Within): Fan[] {
  const taken = allAs('busy', clipAll(times, range));
  return fans.map((fan) => (fan.isRequired ? { ...fan, intervals: overlay(fan.intervals, taken) } : fan));
}

/**
 * Finds a match for each of one person's wishes that has one. A match gets a day to itself if that loses no people, and
 * otherwise hours to itself. It overlaps another only as a last resort. The longest wish goes first, as it has least
 * choice.
 */
export function findMatches<Asked extends Wish>(wishes: Asked[], within: Within): (Match & { wish: Asked })[] {
  const lengthOf = ({ kind, length }: Wish) => (kind === 'whole_weekend' ? 2 * DAY : length);
  const matches: (Match & { wish: Asked })[] = [];
  for (const wish of wishes.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const best = findMatch(wish, wish.fans, within);
    if (!best) continue;
    const outside = (times: Interval[]) =>
      times.length > 0 ? findMatch(wish, avoiding(times, wish.fans, within), within) : best;
    const onOwnDay = outside(matches.map((match) => wholeDaysOf(match, within.zone)));
    const match = onOwnDay?.userIds.length === best.userIds.length ? onOwnDay : (outside(matches) ?? best);
    matches.push({ ...match, wish });
  }
  return matches;
}
