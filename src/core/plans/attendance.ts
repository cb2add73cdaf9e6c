import type { PlainDate } from '../time/plain-date.ts';
import { FIRST_FEW } from './limits.ts';
import {
  type Answer,
  byArrival,
  type Participant,
  type PlanCore,
  type PlanState,
  STANDINGS,
  type Standing,
} from './plan.ts';
import { earlierAnswerOn, inTurn, roomOn, seatingKeyOf, seatingOf } from './seating.ts';

/** How a participant's answer shows in their availability. */
export const STATUS_OF_ANSWER: Partial<Record<Standing, 'busy' | 'tentative'>> = {
  accepted: 'busy',
  maybe: 'tentative',
};

export const isComing = ({ status }: Answer) => status === 'accepted' || status === 'maybe';
export const isComingToAnyDate = (one: Participant) => isComing(one) || Object.values(one.dates).some(isComing);

/** Here and below, no `date` means the plan as a whole. */
export const answerOn = (participant: Participant, date?: PlainDate): Answer =>
  (date && (participant.dates[date] ?? earlierAnswerOn(participant, date))) || participant;

export const inTurnOn = (date?: PlainDate) => (a: Participant, b: Participant) =>
  answerOn(a, date).turn - answerOn(b, date).turn || byArrival(a, b);

/** For each standing: how many participants have it, how many that makes with plus-ones, and the first few in turn. */
type Turnout = Record<Standing, { count: number; heads: number; first: Participant[] }>;

function countTurnout(plan: PlanState, date?: PlainDate): Turnout {
  const turnout = {} as Turnout;
  for (const standing of STANDINGS) turnout[standing] = { count: 0, heads: 0, first: [] };
  for (const participant of plan.participants.toSorted(inTurnOn(date))) {
    const group = turnout[standingOf(plan, participant, date)];
    group.count += 1;
    group.heads += 1 + answerOn(participant, date).plusOnes;
    if (group.first.length < FIRST_FEW) group.first.push(participant);
  }
  return turnout;
}

/** A state never changes, so it is counted once however many people read it. */
const counted = new WeakMap<PlanState, Map<string, Turnout>>();

/** A date that has no answers of its own shares the turnout of the plan as a whole. */
export function turnoutOf(plan: PlanState, date?: PlainDate): Turnout {
  const key = seatingKeyOf(plan, date);
  const turnout = counted.get(plan)?.get(key) ?? countTurnout(plan, date);
  counted.set(plan, (counted.get(plan) ?? new Map()).set(key, turnout));
  return turnout;
}

/** Seats go in turn, so an acceptance is waiting if it is not ahead of the first one that is. */
export function standingOf(plan: PlanCore, participant: Participant, date?: PlainDate): Standing {
  const answer = answerOn(participant, date);
  const firstWaiting = answer.status === 'accepted' && roomOn(plan, date) && seatingOf(plan, date).firstWaiting;
  return firstWaiting && inTurn({ participant, answer }, firstWaiting) >= 0 ? 'waiting' : answer.status;
}

/** How one date shows in a participant's availability and calendars. It is undefined if they are not going, or it is off. */
export const bookingOn = (plan: PlanCore, participant: Participant, date: PlainDate) =>
  plan.exceptions[date] === 'skipped' ? undefined : STATUS_OF_ANSWER[standingOf(plan, participant, date)];

/** Counted from 1. Null for a participant who is not waiting. */
export function waitingPlaceOf(plan: PlanState, participant: Participant, date?: PlainDate): number | null {
  if (standingOf(plan, participant, date) !== 'waiting') return null;
  const compare = inTurnOn(date);
  return plan.participants.filter((one) => compare(one, participant) <= 0 && standingOf(plan, one, date) === 'waiting')
    .length;
}
