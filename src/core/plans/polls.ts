import { ianaZone } from '../time/iana-zone.ts';
import { DAY, type Instant, MINUTE, roundDown } from '../time/instant.ts';
import { isSameTime, lengthOf } from '../time/interval.ts';
import { refuseUnlessOpen } from './answers.ts';
import { isHopeless, refuseFarStart } from './edits.ts';
import { MAX_PLAN_DAYS, MAX_POLL_OPTIONS } from './limits.ts';
import { occurrencesOf } from './occurrences.ts';
import type { Participant, PlanState, PollOption } from './plan.ts';
import { appended, findById, Refusal } from './refusal.ts';
import { tallyOf, winnerOf } from './tally.ts';
import { timingOf } from './timing.ts';

const ANSWER_OF_VOTE = { yes: 'accepted', if_need_be: 'maybe', no: 'declined' } as const;

/** A time that the poll already has is not added twice. `field` is the input that a refusal names. */
export function withOption(plan: PlanState, { id, start, end }: PollOption, now: Instant, field = 'end'): PlanState {
  refuseUnlessOpen(plan, 'polling', now);
  const time = { start: roundDown(start, MINUTE), end: roundDown(end, MINUTE) };
  if (lengthOf(time) <= 0) throw new Refusal({ problem: 'range_reversed', field });
  if (lengthOf(time) > MAX_PLAN_DAYS * DAY)
    throw new Refusal({ problem: 'range_too_long', field, limit: MAX_PLAN_DAYS });
  if (start <= now) throw new Refusal({ problem: 'already_past', field });
  refuseFarStart(start, now, field);
  // A plan's date is stored as a wall time, which cannot name the second pass of an hour that the clocks repeat.
  const zone = ianaZone(plan.timeZone);
  const [stored] = occurrencesOf(timingOf(zone, time), {}, zone);
  if (!stored || !isSameTime(stored, time)) throw new Refusal({ problem: 'time_repeated', field });
  if (plan.options.some((option) => isSameTime(option, time))) return plan;
  const options = appended(plan.options, [{ ...time, id }], MAX_POLL_OPTIONS);
  return { ...plan, options: options.sort((a, b) => a.start - b.start || a.end - b.end) };
}

export function withoutOption(plan: PlanState, optionId: string): PlanState {
  if (plan.state !== 'polling') throw new Refusal({ code: 'poll_closed' });
  const options = plan.options.filter(({ id }) => id !== optionId);
  if (options.length === 0) throw new Refusal({ problem: 'list_too_short', field: 'optionId', limit: 1 });
  if (isHopeless({ ...plan, options })) throw new Refusal({ code: 'option_needed' });
  return withoutVotesOn({ ...plan, options }, optionId);
}

export function withoutVotesOn(plan: PlanState, optionId: string): PlanState {
  const participants = plan.participants.map((one) => {
    const { [optionId]: dropped, ...votes } = one.votes;
    return dropped ? { ...one, votes } : one;
  });
  return { ...plan, participants };
}

/** The option becomes the plan's date, and each vote on that option becomes an answer. */
export function withWinner(plan: PlanState, optionId: string, now: Instant): PlanState {
  const winner = findById(plan.options, optionId);
  refuseUnlessOpen(plan, 'polling', now, true);
  if (winner.end <= now) throw new Refusal({ problem: 'already_past', field: 'optionId' });
  const participants = plan.participants.map((one): Participant => {
    const vote = one.userId === plan.hostId ? 'yes' : one.votes[optionId];
    return { ...one, status: vote ? ANSWER_OF_VOTE[vote] : 'invited', answeredAt: now };
  });
  const timing = timingOf(ianaZone(plan.timeZone), winner);
  return { ...plan, state: 'confirmed', timing, deadline: null, quorum: null, participants };
}

/** At its deadline, a poll confirms its best option if that reaches the quorum, and otherwise calls itself off. */
export function withPollDecided(plan: PlanState, quorum: number, now: Instant): PlanState {
  const winner = winnerOf(tallyOf(plan).options, ({ voters }, vote) => voters[vote].length, quorum, now);
  return winner ? withWinner(plan, winner.id, now) : { ...plan, state: 'cancelled' };
}
