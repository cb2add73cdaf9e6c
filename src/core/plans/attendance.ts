import type { PlainDate } from '../time/plain-date.ts';
import { FIRST_FEW } from './limits.ts';
import { type Answer, byArrival, type Participant, type PlanState, STANDINGS, type Standing } from './plan.ts';

/** How a participant's answer shows in their availability. */
export const STATUS_OF_ANSWER: Partial<Record<Standing, 'busy' | 'tentative'>> = {
  accepted: 'busy',
  maybe: 'tentative',
};

/** Here and below, no `date` means the plan as a whole. */
export const answerOn = (participant: Participant, date?: PlainDate): Answer =>
  (date && participant.dates[date]) || participant;

export const inTurnOn = (date?: PlainDate) => (a: Participant, b: Participant) =>
  answerOn(a, date).turn - answerOn(b, date).turn || byArrival(a, b);

/** For each standing: how many participants have it, how many that makes with plus-ones, and the first few in turn. */
type Turnout = Record<Standing, { count: number; heads: number; first: Participant[] }>;

/** Seats go strictly in turn. If a small party could pass a large one, a freed seat might have to be taken back from it. */
function countTurnout({ participants, capacity }: PlanState, date?: PlainDate): Turnout {
  const turnout = {} as Turnout;
  for (const standing of STANDINGS) turnout[standing] = { count: 0, heads: 0, first: [] };
  let seats = 0;
  for (const participant of participants.toSorted(inTurnOn(date))) {
    const { status, plusOnes, turn } = answerOn(participant, date);
    if (status === 'accepted') seats += 1 + plusOnes;
    const isWaiting = status === 'accepted' && turn > 0 && seats > (capacity ?? Infinity);
    const group = turnout[isWaiting ? 'waiting' : status];
    group.count += 1;
    group.heads += 1 + plusOnes;
    if (group.first.length < FIRST_FEW) group.first.push(participant);
  }
  return turnout;
}

/** A state never changes, so it is counted once however many people read it. */
const counted = new WeakMap<PlanState, Map<PlainDate | undefined, Turnout>>();

/** The turnout of the whole plan, and of each date that has answers of its own. Other dates share the former. */
export function turnoutsOf(plan: PlanState): Map<PlainDate | undefined, Turnout> {
  const known = counted.get(plan);
  if (known) return known;
  const answered = new Set<PlainDate>();
  for (const { dates } of plan.participants) for (const date in dates) answered.add(date as PlainDate);
  const turnouts = new Map([undefined, ...answered].map((date) => [date, countTurnout(plan, date)]));
  counted.set(plan, turnouts);
  return turnouts;
}

export function turnoutOf(plan: PlanState, date?: PlainDate): Turnout {
  return turnoutsOf(plan).get(date) ?? turnoutOf(plan);
}

/** Seats go in turn, so an acceptance is waiting if it is not ahead of the first one that is. */
export function standingOf(plan: PlanState, participant: Participant, date?: PlainDate): Standing {
  const { status } = answerOn(participant, date);
  const [firstWaiting] = status === 'accepted' && plan.capacity !== null ? turnoutOf(plan, date).waiting.first : [];
  return firstWaiting && inTurnOn(date)(participant, firstWaiting) >= 0 ? 'waiting' : status;
}

/** Counted from 1. Null for a participant who is not waiting. */
export function waitingPlaceOf(plan: PlanState, participant: Participant, date?: PlainDate): number | null {
  if (standingOf(plan, participant, date) !== 'waiting') return null;
  const inTurn = inTurnOn(date);
  return plan.participants.filter((one) => inTurn(one, participant) <= 0 && standingOf(plan, one, date) === 'waiting')
    .length;
}
