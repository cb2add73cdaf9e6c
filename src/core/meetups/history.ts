import type { Instant } from '../time/instant.ts';
import type { History } from './rhythm.ts';

/** One friend, whose id it has, or one group. `otherIds` leaves me out. */
export interface Company {
  id: string;
  isGroup: boolean;
  otherIds: string[];
}

/** A date that I went to, or a plan that I have not said no to. */
export interface Gathering {
  /** Null for a plan or a poll that is still to come. */
  heldAt: Instant | null;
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

export const NO_HISTORY: History = { lastMetAt: null, hasPlan: false };

export function historyWith(history: History, company: Company, gathering: Gathering): History {
  if (!isOf(company, gathering)) return history;
  if (gathering.heldAt === null) return { ...history, hasPlan: true };
  return { ...history, lastMetAt: Math.max(history.lastMetAt ?? 0, gathering.heldAt) };
}
