import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { MAX_EVENT_DAYS, MAX_POLL_OPTIONS } from '#contract/limits.ts';
import type { answerInput, votesInput } from '#contract/plans/inputs.ts';
import type { Answer } from '#core/plans/attendance.ts';
import { occurrencesOf } from '#core/plans/occurrences.ts';
import { ANSWER_OF_VOTE } from '#core/plans/tally.ts';
import { timingOf } from '#core/plans/timing.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, type Instant, MINUTE, roundDown } from '#core/time/instant.ts';
import { type Interval, lengthOf } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { ApiError, InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseFarStart } from './edits.ts';
import { appended, datesOfPlan, hasVoted, type Invitee, type PlanState, withPerson } from './plan.ts';
import type { PollOption } from './rows.ts';
import { compareSeats } from './seats.ts';

type NewAnswer = z.output<typeof answerInput>;

function refuseUnlessOpen(plan: PlanState, wanted: 'polling' | 'confirmed', now: Instant, isLateAllowed = false): void {
  if (plan.state === 'cancelled') throw new ApiError('plan_cancelled');
  if (!isLateAllowed && plan.deadline !== null && plan.deadline <= now) throw new ApiError('deadline_passed');
  if (plan.state !== wanted) throw new ApiError(wanted === 'polling' ? 'poll_closed' : 'date_not_set');
}

const nextTurn = ({ people }: PlanState) =>
  1 +
  people
    .flatMap((person) => [person, ...Object.values(person.dates)])
    .reduce((last, { turn }) => Math.max(last, turn), 0);

export function withAnswer(plan: PlanState, me: Invitee, wanted: NewAnswer, now: Instant): PlanState {
  const isHost = me.userId === plan.hostId;
  const former = (wanted.date && me.dates[wanted.date]) || me;
  // The host needs to know of someone who can no longer come, however late.
  refuseUnlessOpen(plan, 'confirmed', now, isHost || (wanted.status === 'declined' && former.status !== 'invited'));
  const date = seriesDateOf(plan, wanted.date);
  if (isHost && !date && wanted.status !== 'accepted') throw new ApiError('host_always_comes');
  if ((wanted.plusOnes ?? 0) > plan.maxPlusOnes)
    throw InvalidInput.of('plusOnes', 'too_many_plus_ones', plan.maxPlusOnes);

  const answer = renewed(plan, former, wanted, now);
  const next = withPerson(plan, date ? { ...me, dates: { ...me.dates, [date]: answer } } : { ...me, ...answer });
  const wouldNeverFit =
    answer.status === 'accepted' &&
    answer.plusOnes >= (plan.capacity ?? Infinity) - (isHost ? 0 : 1) &&
    answer.plusOnes > 0;
  if (wouldNeverFit || compareSeats(plan, next, now).lost.length > 0)
    throw new ApiError('no_room', { field: 'plusOnes' });
  return next;
}

/** For a plan that does not repeat, its one date is the plan as a whole. */
function seriesDateOf(plan: PlanState, wanted: PlainDate | undefined): PlainDate | undefined {
  const isTakingPlace = datesOfPlan(plan).some(({ date, isSkipped }) => date === wanted && !isSkipped);
  if (wanted && !isTakingPlace) throw InvalidInput.of('date', 'not_in_series');
  return plan.timing?.isRecurring ? wanted : undefined;
}

/** Saying the same again keeps one's place in the queue. */
function renewed(
  plan: PlanState,
  former: Answer,
  { status, plusOnes = former.plusOnes }: NewAnswer,
  now: Instant,
): Answer {
  const place = status === former.status ? former : { turn: nextTurn(plan), answeredAt: now };
  return { status, plusOnes: status === 'declined' ? 0 : plusOnes, turn: place.turn, answeredAt: place.answeredAt };
}

export function withVotes(plan: PlanState, me: Invitee, cast: z.output<typeof votesInput>, now: Instant): PlanState {
  refuseUnlessOpen(plan, 'polling', now);
  const votes = { ...me.votes };
  for (const { optionId, vote } of cast) {
    const { id } = orNotFound(plan.options.find((option) => option.id === optionId));
    if (vote) votes[id] = vote;
    else delete votes[id];
  }
  // The first to answer a poll are the first to get a seat.
  const turn = hasVoted(me) || me.userId === plan.hostId ? me.turn : nextTurn(plan);
  return withPerson(plan, { ...me, votes, turn });
}

/** A time that is already there is not added twice. */
export function withOption(plan: PlanState, { start, end }: Interval, now: Instant, field = 'end'): PlanState {
  refuseUnlessOpen(plan, 'polling', now);
  const time = { start: roundDown(start, MINUTE), end: roundDown(end, MINUTE) };
  if (lengthOf(time) <= 0) throw InvalidInput.of(field, 'range_reversed');
  if (lengthOf(time) > MAX_EVENT_DAYS * DAY) throw InvalidInput.of(field, 'range_too_long', MAX_EVENT_DAYS);
  if (start <= now) throw InvalidInput.of(field, 'already_past');
  refuseFarStart(start, now, field);
  // An event is kept by the wall clock, which can't name the second pass of an hour that comes twice.
  const zone = ianaZone(plan.timeZone);
  const [asEvent] = occurrencesOf(timingOf(zone, time), {}, zone);
  if (asEvent?.start !== time.start || asEvent.end !== time.end) throw InvalidInput.of(field, 'time_repeated');
  if (plan.options.some((option) => option.start === time.start && option.end === time.end)) return plan;
  const options = appended(plan.options, [{ ...time, id: randomUUID() }], MAX_POLL_OPTIONS);
  return { ...plan, options: options.sort((a, b) => a.start - b.start || a.end - b.end) };
}

/** The poll becomes its event, and each vote for the winner becomes an answer. */
export function withWinner(plan: PlanState, winner: PollOption, now: Instant): PlanState {
  refuseUnlessOpen(plan, 'polling', now, true);
  if (winner.end <= now) throw InvalidInput.of('optionId', 'already_past');
  const people = plan.people.map((person): Invitee => {
    const vote = person.userId === plan.hostId ? 'yes' : person.votes[winner.id];
    return { ...person, status: vote ? ANSWER_OF_VOTE[vote] : 'invited', answeredAt: now };
  });
  return {
    ...plan,
    state: 'confirmed',
    timing: timingOf(ianaZone(plan.timeZone), winner),
    deadline: null,
    quorum: null,
    people,
  };
}

export function withClaim(plan: PlanState, me: Invitee, itemId: string, isClaimed: boolean): PlanState {
  const item = orNotFound(plan.items.find(({ id }) => id === itemId));
  const mayRelease = !isClaimed && me.userId === plan.hostId;
  if (item.claimedBy !== null && item.claimedBy !== me.id && !mayRelease) throw new ApiError('already_claimed');
  return {
    ...plan,
    items: plan.items.map((other) => (other === item ? { ...item, claimedBy: isClaimed ? me.id : null } : other)),
  };
}
