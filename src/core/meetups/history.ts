import type { Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import type { History } from './rhythm.ts';

/** One friend, whose id it has, or one group. `otherIds` leaves me out. */
export interface Company {
  id: string;
  isGroup: boolean;
  otherIds: string[];
}

/** What is known of a plan or a poll that is still to come. */
interface Coming {
  /** Its next date, or a poll's first option. */
  startsAt: Instant;
  /** How many participants it has, whatever they have answered. */
  size: number;
  /** The dates in the coming weeks that I am going to. */
  myTimes: Interval[];
}

/** A date that I went to, which ended at `heldAt`, or a plan that I have not said no to. */
export interface Gathering {
  heldAt?: Instant;
  coming?: Coming;
  /** The conversation in which the plan was posted. */
  postedIn: string | null;
  /** Those who went. For a plan to come, those who have not said no. */
  userIds: Set<string>;
}

/** A group meets when a plan that was posted in it has another member, or when any plan has most of its members. */
function isOf({ id, isGroup, otherIds }: Company, { postedIn, userIds }: Gathering): boolean {
  const present = otherIds.filter((otherId) => userIds.has(otherId)).length;
  return present > 0 && (!isGroup || postedIn === id || present > otherIds.length / 2);
}

export const NO_HISTORY: History = { lastMetAt: null, hasPlan: false, ownPlanAt: Infinity };

export function historyWith(history: History, company: Company, gathering: Gathering): History {
  if (!isOf(company, gathering)) return history;
  const { heldAt = 0, coming, postedIn } = gathering;
  if (!coming) return { ...history, lastMetAt: Math.max(history.lastMetAt ?? 0, heldAt) };
  const isOwn = company.isGroup ? postedIn === company.id : coming.size === 2;
  return { ...history, hasPlan: true, ownPlanAt: Math.min(history.ownPlanAt, isOwn ? coming.startsAt : Infinity) };
}
