import type { Instant } from '../time/instant.ts';
import { type Interval, isSameTime } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { answerOn, isComing } from './attendance.ts';
import { datesOf, hasDate, hasEnded } from './dates.ts';
import { MAX_DATE_ANSWERS } from './limits.ts';
import {
  type ANSWERS,
  type Answer,
  hasVoted,
  type Participant,
  type PlanState,
  type Vote,
  withParticipant,
} from './plan.ts';
import { Refusal } from './refusal.ts';
import { earlierAnswerOn, queuesOf } from './seating.ts';
import { compareSeats } from './seats.ts';

export interface NewAnswer {
  status: (typeof ANSWERS)[number];
  date?: PlainDate;
  plusOnes?: number;
  /** An answer for the series also replaces those given for single dates that are still ahead. */
  replacesDates?: boolean;
  /** The time of the plan, or of one of its dates, on the page from which the answer came. */
  seenTime?: Interval;
}

/** A null vote takes the earlier one back. */
export type NewVotes = { optionId: string; vote: Vote | null }[];

export function refuseIfCancelled(plan: PlanState): void {
  if (plan.state === 'cancelled') throw new Refusal({ code: 'plan_cancelled' });
}

export function refuseIfOver(plan: PlanState, now: Instant, date?: PlainDate): void {
  if (hasEnded(plan, now, date)) throw new Refusal({ code: 'plan_over' });
}

/** A member may still put their own answer right once the plan is over, as scripts written for release 0.1.0 can. */
function refuseLateGuest(plan: PlanState, me: Participant, now: Instant, date?: PlainDate): void {
  if (me.guest) refuseIfOver(plan, now, date);
}

export function refuseUnlessOpen(plan: PlanState, state: 'polling' | 'confirmed', now: Instant, isLateAllowed = false) {
  refuseIfCancelled(plan);
  if (!isLateAllowed && plan.deadline !== null && plan.deadline <= now) throw new Refusal({ code: 'deadline_passed' });
  if (plan.state !== state) throw new Refusal({ code: state === 'polling' ? 'poll_closed' : 'date_not_set' });
}

function nextTurnIn(plan: PlanState): number {
  let last = 0;
  for (const one of plan.participants) last = Math.max(last, one.turn, ...one.earlier.map(({ turn }) => turn));
  for (const places of queuesOf(plan).byDate.values())
    for (const { answer } of places) last = Math.max(last, answer.turn);
  return last + 1;
}

/** Call this before giving these participants an answer for `date`. Changing one that they have is never refused. */
export function refuseTooManyDateAnswers(plan: PlanState, date: PlainDate, answering: Participant[]): void {
  const added = answering.filter(({ dates }) => !dates[date]).length;
  const count = [...queuesOf(plan).byDate.values()].reduce((sum, places) => sum + places.length, added);
  if (added > 0 && count > MAX_DATE_ANSWERS)
    throw new Refusal({ code: 'too_many_date_answers', limit: MAX_DATE_ANSWERS });
}

/** If the plan does not repeat, an answer for its one date is an answer to the whole plan. */
function seriesDateOf(plan: PlanState, date?: PlainDate): PlainDate | undefined {
  if (date && (!hasDate(plan, date) || plan.exceptions[date] === 'skipped'))
    throw new Refusal({ problem: 'not_in_series', field: 'date' });
  return plan.timing?.isRecurring ? date : undefined;
}

/** A page can be behind, and someone who answers for the time that it shows has not answered for another. */
function refuseIfMoved(plan: PlanState, seenTime?: Interval): void {
  if (seenTime && !datesOf(plan, seenTime).some((one) => isSameTime(one, seenTime)))
    throw new Refusal({ code: 'time_changed' });
}

/** What is left of `keptFrom` once its participant has answered for the time as it now is. */
function stillKept({ keptFrom, dates }: Participant, answered?: PlainDate): Participant['keptFrom'] {
  const isStillKept = (date: PlainDate) => (answered ? date !== answered : date in dates);
  return Object.fromEntries(Object.entries(keptFrom).filter(([date]) => isStillKept(date as PlainDate)));
}

const answeredDatesAhead = (plan: PlanState, { dates }: Participant, now: Instant) =>
  (Object.keys(dates) as PlainDate[]).filter((date) => !hasEnded(plan, now, date));

/**
 * Where seats are counted, accepting every date must neither cost a seat that one has on a date, nor take back one that
 * was given up. So such a date keeps a turn of its own: the one that it had, or else the last.
 */
function withDatesReplaced(plan: PlanState, me: Participant, whole: Answer, now: Instant): Participant['dates'] {
  const dates = { ...me.dates };
  const last = { turn: nextTurnIn(plan), answeredAt: now };
  const isQueueing = whole.status === 'accepted' && plan.capacity !== null;
  for (const date of answeredDatesAhead(plan, me, now)) {
    const own = answerOn(me, date);
    const { turn, answeredAt } = own.status === whole.status ? own : last;
    // A past date that was put off until later would otherwise fall back on an earlier answer.
    if ((isQueueing && turn !== whole.turn) || earlierAnswerOn(me, date)) dates[date] = { ...whole, turn, answeredAt };
    else delete dates[date];
  }
  return dates;
}

/** Someone who is coming keeps the plus-ones that they have, even if the host has since allowed fewer. */
function plusOnesOf({ maxPlusOnes }: PlanState, former: Answer, { status, plusOnes }: NewAnswer): number {
  if (status === 'declined') return 0;
  const limit = Math.max(maxPlusOnes, isComing(former) ? former.plusOnes : 0);
  if ((plusOnes ?? 0) > limit) throw new Refusal({ problem: 'too_many_plus_ones', field: 'plusOnes', limit });
  return plusOnes ?? Math.min(former.plusOnes, limit);
}

const wouldNeverFit = ({ capacity }: PlanState, { status, plusOnes }: Answer, isHost: boolean) =>
  status === 'accepted' && plusOnes > 0 && plusOnes >= (capacity ?? Infinity) - (isHost ? 0 : 1);

/** The deadline is the host's own, so it does not hold for an answer that they give for someone else. */
export function withAnswer(
  plan: PlanState,
  me: Participant,
  wanted: NewAnswer,
  now: Instant,
  isByHost = false,
): PlanState {
  const isHost = me.userId === plan.hostId;
  const former = answerOn(me, wanted.date);
  const { status } = wanted;
  const isReplacing = wanted.replacesDates && !wanted.date;
  const replaced = isReplacing ? answeredDatesAhead(plan, me, now).map((date) => answerOn(me, date)) : [];
  const isDroppingOut = status === 'declined' && [former, ...replaced].some((one) => one.status !== 'invited');
  // The host needs to know of someone who can no longer come, however late.
  refuseUnlessOpen(plan, 'confirmed', now, isHost || isByHost || isDroppingOut);
  const date = seriesDateOf(plan, wanted.date);
  refuseIfMoved(plan, wanted.seenTime);
  refuseLateGuest(plan, me, now, date);
  if (isHost && !date && status !== 'accepted') throw new Refusal({ code: 'host_always_comes' });
  const plusOnes = plusOnesOf(plan, former, wanted);
  if (date) refuseTooManyDateAnswers(plan, date, [me]);

  // Giving the same answer again keeps one's place in the queue.
  const { turn, answeredAt } = status === former.status ? former : { turn: nextTurnIn(plan), answeredAt: now };
  const answer: Answer = { status, plusOnes, turn, answeredAt };
  const dates = isReplacing ? withDatesReplaced(plan, me, answer, now) : me.dates;
  const given = date ? { dates: { ...dates, [date]: answer } } : { ...answer, dates };
  const next = withParticipant(plan, { ...me, ...given, keptFrom: isReplacing ? {} : stillKept(me, date) });
  if (wouldNeverFit(plan, answer, isHost) || compareSeats(plan, next, now).lost.length > 0)
    throw new Refusal({ code: 'no_room', field: 'plusOnes' });
  return next;
}

/** The host may just have removed an option. A vote on it is left out, and is refused only if no other vote came with it. */
export function withVotes(plan: PlanState, me: Participant, cast: NewVotes, now: Instant, isByHost = false): PlanState {
  refuseUnlessOpen(plan, 'polling', now, isByHost);
  const counted = cast.filter(({ optionId }) => plan.options.some(({ id }) => id === optionId));
  if (cast.length > 0 && counted.length === 0) throw new Refusal({ code: 'not_found' });
  const votes = { ...me.votes };
  for (const { optionId, vote } of counted) {
    if (vote) votes[optionId] = vote;
    else delete votes[optionId];
  }
  const calendarVotes = me.calendarVotes.filter((id) => !cast.some(({ optionId }) => optionId === id));
  return withBallot(plan, me, { votes, calendarVotes });
}

/** Stores an answer to a poll of either kind. The first to give one are the first to get a seat. */
export function withBallot(
  plan: PlanState,
  me: Participant,
  ballot: Partial<Pick<Participant, 'votes' | 'calendarVotes' | 'painted'>>,
): PlanState {
  const turn = hasVoted(me) || me.userId === plan.hostId ? me.turn : nextTurnIn(plan);
  return withParticipant(plan, { ...me, ...ballot, turn });
}
