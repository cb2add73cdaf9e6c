import type { PlainDate } from '../time/plain-date.ts';
import { type Answer, byArrival, type Participant, type PlanCore } from './plan.ts';

/** A participant's place in the queue for seats, with the answer that gave it. */
export interface Place {
  participant: Participant;
  answer: Answer;
}

export const inTurn = (a: Place, b: Place) => a.answer.turn - b.answer.turn || byArrival(a.participant, b.participant);

interface Seating {
  /** How many have a seat, with their plus-ones. */
  heads: number;
  /** Seats go in turn, so every acceptance from this one on is waiting. */
  firstWaiting?: Place;
}

interface Queues {
  /** The acceptances of the plan as a whole, in turn. */
  usual: Place[];
  /** The answers that were given for single dates, whatever they say. */
  byDate: Map<PlainDate, Place[]>;
  /** The last dates of the earlier answers, in order. All the dates between two of these have the same queue. */
  throughs: PlainDate[];
}

export const earlierAnswerOn = ({ earlier }: Participant, date: PlainDate) =>
  earlier.find(({ through }) => date <= through);

const isAcceptance = ({ answer }: Place) => answer.status === 'accepted';

// A state never changes, so these are worked out once however many people read it.
const knownQueues = new WeakMap<Participant[], Queues>();
const knownSeatings = new WeakMap<PlanCore, Map<string, Seating>>();

export function queuesOf({ participants }: PlanCore): Queues {
  const found = knownQueues.get(participants);
  if (found) return found;
  const byDate: Queues['byDate'] = new Map();
  for (const participant of participants) {
    for (const [date, answer] of Object.entries(participant.dates) as [PlainDate, Answer][]) {
      const places = byDate.get(date);
      if (places) places.push({ participant, answer });
      else byDate.set(date, [{ participant, answer }]);
    }
  }
  const usual = participants.map((participant) => ({ participant, answer: participant })).filter(isAcceptance);
  const throughs = [...new Set(participants.flatMap(({ earlier }) => earlier.map(({ through }) => through)))].sort();
  const queues = { usual: usual.sort(inTurn), byDate, throughs };
  knownQueues.set(participants, queues);
  return queues;
}

type HasRoom = (answer: Answer, heads: number) => boolean;

/** Seats go strictly in turn. If a small party could pass a large one, a freed seat might have to be taken back from it. */
function seat(queue: Place[], hasRoom?: HasRoom): Seating {
  let heads = 0;
  for (const place of hasRoom ? queue.sort(inTurn) : queue) {
    const { answer } = place;
    if (answer.turn > 0 && hasRoom && !hasRoom(answer, heads)) return { heads, firstWaiting: place };
    heads += 1 + answer.plusOnes;
  }
  return { heads };
}

/** Where the queue of a past date ended, if that had to be written down. */
const settledTurnOf = ({ past }: PlanCore, date?: PlainDate) => date && past?.firstWaitingTurns[date];

/** Nothing is given if there is room for everyone. */
export function roomOn(plan: PlanCore, date?: PlainDate): HasRoom | undefined {
  const [settled, { capacity }] = [settledTurnOf(plan, date), plan];
  if (settled !== undefined) return settled === null ? undefined : ({ turn }) => turn < settled;
  return capacity === null ? undefined : ({ plusOnes }, heads) => heads + 1 + plusOnes <= capacity;
}

const throughOf = (plan: PlanCore, date?: PlainDate) => date && queuesOf(plan).throughs.find((last) => date <= last);

/** Dates that have the same key have the same answers and seats. Most share the empty key with the plan as a whole. */
export function seatingKeyOf(plan: PlanCore, date?: PlainDate): string {
  if (date && queuesOf(plan).byDate.has(date)) return date;
  const [through, settled] = [throughOf(plan, date), settledTurnOf(plan, date)];
  return through || settled !== undefined ? `${through} ${settled}` : '';
}

function wholeQueueOn(plan: PlanCore, date?: PlainDate): Place[] {
  if (!date || !throughOf(plan, date)) return queuesOf(plan).usual;
  return plan.participants
    .map((participant) => ({ participant, answer: earlierAnswerOn(participant, date) ?? participant }))
    .filter(isAcceptance);
}

export function seatingOf(plan: PlanCore, date?: PlainDate): Seating {
  const key = seatingKeyOf(plan, date);
  const found = knownSeatings.get(plan)?.get(key);
  if (found) return found;
  const own = (date && queuesOf(plan).byDate.get(date)) || [];
  const answered = new Set(own.map(({ participant }) => participant));
  const others = wholeQueueOn(plan, date).filter(({ participant }) => !answered.has(participant));
  const seating = seat(others.concat(own.filter(isAcceptance)), roomOn(plan, date));
  knownSeatings.set(plan, (knownSeatings.get(plan) ?? new Map()).set(key, seating));
  return seating;
}
