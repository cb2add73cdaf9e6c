import { withoutVoter, withVotersMerged } from '../questions/question.ts';
import type { Instant } from '../time/instant.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { refuseIfCancelled } from './answers.ts';
import { MAX_PARTICIPANTS } from './limits.ts';
import {
  type Answer,
  accountIdsOf,
  byArrival,
  findMember,
  hasVoted,
  isHosting,
  type NewId,
  type Participant,
  type PlanState,
  withParticipant,
} from './plan.ts';
import { appended, Refusal } from './refusal.ts';

export function newParticipant(id: string, who: Partial<Participant>, now: Instant): Participant {
  const unanswered: Answer = { status: 'invited', plusOnes: 0, turn: 1, answeredAt: now };
  const nothingYet = { dates: {}, earlier: [], votes: {}, bookedAt: {}, keptFrom: {}, clashesTold: [] };
  const noGrid = { painted: null, followsCalendar: false, calendarVotes: [] };
  return {
    id,
    userId: null,
    guest: null,
    isCoHost: false,
    ...unanswered,
    ...nothingYet,
    ...noGrid,
    createdAt: now,
    ...who,
  };
}

export function withNewcomers(plan: PlanState, newcomers: Participant[]): PlanState {
  return { ...plan, participants: appended(plan.participants, newcomers, MAX_PARTICIPANTS).sort(byArrival) };
}

export function withInvited(plan: PlanState, userIds: string[], now: Instant, newId: NewId): PlanState {
  refuseIfCancelled(plan);
  const present = new Set(accountIdsOf(plan.participants));
  const invited = userIds.filter((id) => !present.has(id)).map((userId) => newParticipant(newId(), { userId }, now));
  return withNewcomers(plan, invited);
}

/** What the participant was to bring comes free, and their vote on the place goes. Both may pass to `heirId`. */
export function withoutParticipant(plan: PlanState, id: string, heirId: string | null = null): PlanState {
  const items = plan.items.map((item) => (item.claimedBy === id ? { ...item, claimedBy: heirId } : item));
  const poll = plan.placePoll;
  const placePoll = poll && (heirId ? withVotersMerged(poll, id, heirId) : withoutVoter(poll, id));
  return { ...plan, items, placePoll, participants: plan.participants.filter((one) => one.id !== id) };
}

/** Anyone but the host may leave, and those who host may remove others. Only the host may remove a co-host. */
export function withRemoval(plan: PlanState, me: Participant, leaver: Participant): PlanState {
  if (leaver !== me && !isHosting(plan, me)) throw new Refusal({ code: 'host_only' });
  if (leaver !== me && me.isCoHost && isHosting(plan, leaver)) throw new Refusal({ code: 'owner_only' });
  if (leaver.userId === plan.hostId) throw new Refusal({ code: 'host_always_comes' });
  return withoutParticipant(plan, leaver.id);
}

export const isGiven = ({ status }: Answer) => status !== 'invited';

/** A moved date holds an unanswered entry for everyone. That entry must not hide an answer that the other side gave. */
export function mergeDates(own: Participant, whole: Answer, dates: Participant['dates'], isOwnKept: boolean) {
  const merged = (Object.keys({ ...own.dates, ...dates }) as PlainDate[]).flatMap((date) => {
    const [mine, theirs] = [own.dates[date], dates[date]];
    // Copying an answer that the account has already given would only send it to the back of that date's queue.
    if (isOwnKept && !mine && theirs?.status === own.status) return [];
    const forThisDate = [mine, theirs].find((answer) => answer && isGiven(answer));
    if (forThisDate) return [[date, forThisDate] as const];
    const isAskedAgain = isOwnKept ? mine : theirs;
    return isAskedAgain ? [[date, theirs ?? whole] as const] : [];
  });
  return Object.fromEntries(merged);
}

/** A guest's answers and claims become the account's. Where both have answered the same thing, the account's answer wins. */
export function withGuestAdopted(plan: PlanState, guest: Participant, userId: string, now: Instant): PlanState {
  // The answers enter the account's calendar now. They are dated now, so that they show over its earlier "free" marks.
  const redated = ({ status, plusOnes, turn }: Answer) => ({ status, plusOnes, turn, answeredAt: now });
  const whole = redated(guest);
  const dates = Object.fromEntries(Object.entries(guest.dates).map(([date, answer]) => [date, redated(answer)]));
  const own = findMember(plan, userId);
  if (!own) return withParticipant(plan, { ...guest, ...whole, dates, userId, guest: null });

  const isOwnKept = userId === plan.hostId || (plan.timing ? isGiven(own) : hasVoted(own));
  return withParticipant(withoutParticipant(plan, guest.id, own.id), {
    ...own,
    ...(!isOwnKept && { ...whole, earlier: guest.earlier }),
    votes: { ...guest.votes, ...own.votes },
    painted: own.painted ?? guest.painted,
    dates: mergeDates(own, whole, dates, isOwnKept),
  });
}
