import { ianaZone } from '../time/iana-zone.ts';
import { DAY, HOUR, type Instant } from '../time/instant.ts';
import { type Interval, isSameTime, lengthOf } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import type { Zone } from '../time/zone.ts';
import { refuseUnlessOpen } from './answers.ts';
import { isHopeless, refuseFarStart } from './edits.ts';
import { MAX_PLAN_DAYS, MAX_POLL_OPTIONS } from './limits.ts';
import { namesTime } from './occurrences.ts';
import { lapsesAt, type OptionTime, optionTimeOf, wholeDaysIn } from './options.ts';
import { findMember, type Participant, type PlanState, type Vote } from './plan.ts';
import { appended, findById, Refusal } from './refusal.ts';
import { tallyOf, winnerOf } from './tally.ts';
import { type Timing, timingOf, wholeDays } from './timing.ts';

const ANSWER_OF_VOTE = { yes: 'accepted', if_need_be: 'maybe', no: 'declined' } as const;

/** An option as someone asks for it: whole days if it has a first date, and otherwise a time. */
export type WantedOption = Partial<Interval & Record<'firstDate' | 'lastDate', PlainDate | null>>;

export function timeOfWanted(plan: PlanState, wanted: WantedOption, field?: string): OptionTime {
  const { start, end, firstDate, lastDate } = wanted;
  const zone = ianaZone(plan.timeZone);
  if (firstDate) return wholeDaysIn(zone, firstDate, lastDate ?? firstDate);
  if (start !== undefined && end !== undefined) return optionTimeOf(zone, { start, end });
  const missing = start === undefined ? 'start' : 'end';
  throw new Refusal({ problem: 'required', field: field ?? (lastDate ? 'firstDate' : missing) });
}

const timingOfOption = (zone: Zone, option: OptionTime) =>
  option.firstDate ? wholeDays(option.firstDate, option.lastDate) : timingOf(zone, option);

/** A time that the poll already has is not added twice. `list` is the input that a refusal names, if options came in one. */
export function withOption(
  plan: PlanState,
  wanted: WantedOption & { id: string },
  now: Instant,
  list?: string,
): PlanState {
  refuseUnlessOpen(plan, 'polling', now);
  if (plan.grid) throw new Refusal({ code: 'grid_has_no_options' });
  const time = timeOfWanted(plan, wanted, list);
  const field = list ?? (wanted.firstDate ? 'lastDate' : 'end');
  if (lengthOf(time) <= 0) throw new Refusal({ problem: 'range_reversed', field });
  // Whole days may be an hour longer than their number says, if the clocks go back.
  if (lengthOf(time) > MAX_PLAN_DAYS * DAY + (time.firstDate ? HOUR : 0))
    throw new Refusal({ problem: 'range_too_long', field, limit: MAX_PLAN_DAYS });
  if (lapsesAt(time) <= now) throw new Refusal({ problem: 'already_past', field });
  refuseFarStart(time.start, now, field);
  // A plan's date is stored as a wall time, which cannot name the second pass of an hour that the clocks repeat.
  const zone = ianaZone(plan.timeZone);
  if (!namesTime(timingOfOption(zone, time), zone, time)) throw new Refusal({ problem: 'time_repeated', field });
  if (plan.options.some((option) => isSameTime(option, time))) return plan;
  const options = appended(plan.options, [{ ...time, id: wanted.id }], MAX_POLL_OPTIONS);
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
export function withWinner(plan: PlanState, optionId: string, now: Instant, isByCoHost = false): PlanState {
  const winner = findById(plan.options, optionId);
  refuseUnlessOpen(plan, 'polling', now, true);
  if (winner.end <= now) throw new Refusal({ problem: 'already_past', field: 'optionId' });
  return withDateSet(
    plan,
    timingOfOption(ianaZone(plan.timeZone), winner),
    ({ votes }) => votes[optionId],
    now,
    isByCoHost,
  );
}

/**
 * Ends a poll of either kind. Someone who has no vote on the date is asked whether they can come. The host always counts
 * as going, so a co-host can't set a date to which the host said no.
 */
export function withDateSet(
  plan: PlanState,
  timing: Timing,
  voteOf: (one: Participant) => Vote | undefined,
  now: Instant,
  isByCoHost: boolean,
): PlanState {
  const host = findMember(plan, plan.hostId);
  if (isByCoHost && host && voteOf(host) === 'no') throw new Refusal({ code: 'host_said_no' });
  const participants = plan.participants.map((one): Participant => {
    const vote = one.userId === plan.hostId ? 'yes' : voteOf(one);
    return { ...one, status: vote ? ANSWER_OF_VOTE[vote] : 'invited', answeredAt: now };
  });
  return { ...plan, state: 'confirmed', timing, deadline: null, quorum: null, participants };
}

/**
 * For a poll that can't confirm a time at its deadline. If only a time to which the host said no reached the quorum,
 * the poll stays for the hosts to pick. Otherwise it calls itself off.
 */
export const withNoWinner = (plan: PlanState, isQuorumReached: boolean): PlanState =>
  isQuorumReached ? { ...plan, quorum: null } : { ...plan, state: 'cancelled' };

/** At its deadline, a poll confirms the best option that reaches the quorum, and to which its host did not say no. */
export function withPollDecided(plan: PlanState, quorum: number, now: Instant): PlanState {
  const { options } = tallyOf(plan);
  const host = findMember(plan, plan.hostId);
  const bestOf = (some: typeof options) => winnerOf(some, ({ voters }, vote) => voters[vote].length, quorum, now);
  const winner = bestOf(options.filter(({ id }) => host?.votes[id] !== 'no'));
  return winner ? withWinner(plan, winner.id, now) : withNoWinner(plan, bestOf(options) !== undefined);
}
