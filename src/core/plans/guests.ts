import type { Instant } from '../time/instant.ts';
import { MAX_WAYS_IN } from './limits.ts';
import { isGiven, mergeDates, newParticipant, withGuestAdopted, withoutParticipant } from './participants.ts';
import {
  type Answer,
  bareAnswerOf,
  findGuest,
  type Guest,
  type GuestParticipant,
  hasReplied,
  isGuest,
  type Participant,
  type PlanState,
  withParticipant,
} from './plan.ts';
import { findById, Refusal } from './refusal.ts';
import { compareSeats } from './seats.ts';

/** A guest whom the host adds has no browser yet, and so no `keyHashes`. */
export function newGuest(
  id: string,
  name: string,
  keyHashes: string[],
  linkSeed: string,
  now: Instant,
): GuestParticipant {
  return { ...newParticipant(id, {}, now), guest: { name, keyHashes, linkSeeds: [linkSeed], isAnsweredByHost: false } };
}

/** A member's answers are their own to give, as an acceptance makes them busy. */
export function guestById(plan: PlanState, id: string): GuestParticipant {
  const found = findById(plan.participants, id);
  if (!isGuest(found)) throw new Refusal({ code: 'guests_only' });
  return found;
}

const withGuest = (plan: PlanState, one: GuestParticipant, change: Partial<Guest>) =>
  withParticipant(plan, { ...one, guest: { ...one.guest, ...change } });

/** A browser is one guest at most in each plan, so it stops being whoever it was. That guest's answer stays. */
export function withBrowser(plan: PlanState, owner: GuestParticipant, keyHash: string): PlanState {
  const former = findGuest(plan, keyHash);
  if (former === owner) return plan;
  const left = former
    ? withGuest(plan, former, { keyHashes: former.guest.keyHashes.filter((other) => other !== keyHash) })
    : plan;
  return withGuest(left, owner, { keyHashes: [...owner.guest.keyHashes, keyHash].slice(-MAX_WAYS_IN) });
}

/** Every earlier link stops working, and every browser but this one is forgotten. */
export const withLinkReset = (plan: PlanState, me: GuestParticipant, keyHash: string, linkSeed: string) =>
  withGuest(plan, me, { keyHashes: [keyHash], linkSeeds: [linkSeed] });

/** Where both accepted, the person has been in the queue since the earlier of the two turns. */
function inEarlierTurn(kept: Participant, gone: Participant): Participant {
  const earlier = (mine: Answer, theirs: Answer) =>
    mine.status === 'accepted' && theirs.status === 'accepted' ? Math.min(mine.turn, theirs.turn) : mine.turn;
  const theirsOn: Record<string, Answer> = gone.dates;
  const dates = Object.entries(kept.dates).map(([date, mine]) => [
    date,
    { ...mine, turn: earlier(mine, theirsOn[date] ?? gone) },
  ]);
  return { ...kept, turn: earlier(kept, gone), dates: Object.fromEntries(dates) };
}

/** The two become `kept`, in the earlier turn unless that would take a seat from someone, as a larger party can. */
function withOnePlace(plan: PlanState, gone: Participant, kept: Participant, now: Instant): PlanState {
  const rest = withoutParticipant(plan, gone.id, kept.id);
  const advanced = withParticipant(rest, inEarlierTurn(kept, gone));
  return compareSeats(plan, advanced, now).lost.length === 0 ? advanced : withParticipant(rest, kept);
}

function joinGuests(plan: PlanState, gone: GuestParticipant, kept: GuestParticipant): Participant {
  const theirs = bareAnswerOf(gone);
  const isOwnKept = plan.timing ? isGiven(kept) : hasReplied(plan, kept);
  return {
    ...kept,
    ...(!isOwnKept && { ...theirs, earlier: gone.earlier }),
    // In a poll, the first to vote are the first to get a seat.
    ...(!plan.timing && hasReplied(plan, gone) && isOwnKept && { turn: Math.min(gone.turn, kept.turn) }),
    votes: { ...gone.votes, ...kept.votes },
    painted: kept.painted ?? gone.painted,
    dates: mergeDates(kept, theirs, gone.dates, isOwnKept),
    guest: {
      name: kept.guest.name,
      keyHashes: [...gone.guest.keyHashes, ...kept.guest.keyHashes].slice(-MAX_WAYS_IN),
      linkSeeds: [...kept.guest.linkSeeds, ...gone.guest.linkSeeds].slice(0, MAX_WAYS_IN),
      isAnsweredByHost: (isOwnKept ? kept : gone).guest.isAnsweredByHost,
    },
  };
}

/**
 * The guest `gone` turns out to be the same person as `kept`, whose name and answers stay. What `gone` was to bring
 * passes to them. Another guest also gains the browsers and the links, and the answers that they had not given.
 * A member gains no answer, because only they may make themselves busy. So they must have given their own,
 * unless they are `byUserId`, who does the merging.
 */
export function withMerged(
  plan: PlanState,
  gone: GuestParticipant,
  kept: Participant,
  now: Instant,
  byUserId = plan.hostId,
): PlanState {
  if (kept === gone) throw new Refusal({ problem: 'listed_twice', field: 'intoId' });
  if (kept.userId === byUserId) return withGuestAdopted(plan, gone, byUserId, now);
  if (isGuest(kept)) return withOnePlace(plan, gone, joinGuests(plan, gone, kept), now);
  if (!hasReplied(plan, kept)) throw new Refusal({ code: 'member_has_not_answered' });
  return withOnePlace(plan, gone, kept, now);
}
