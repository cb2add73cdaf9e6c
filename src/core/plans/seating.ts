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
}

const isAcceptance = ({ answer }: Place) => answer.status === 'accepted';

// A state never changes, so these are worked out once however many people read it.
const knownQueues = new WeakMap<Participant[], Queues>();
const knownSeatings = new WeakMap<PlanCore, Map<PlainDate | undefined, Seating>>();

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
  const queues = { usual: usual.sort(inTurn), byDate };
  knownQueues.set(participants, queues);
  return queues;
}

/** Seats go strictly in turn. If a small party could pass a large one, a freed seat might have to be taken back from it. */
function seat(queue: Place[], capacity: number | null): Seating {
  let heads = 0;
  for (const place of capacity === null ? queue : queue.sort(inTurn)) {
    const { plusOnes, turn } = place.answer;
    if (turn > 0 && heads + 1 + plusOnes > (capacity ?? Infinity)) return { heads, firstWaiting: place };
    heads += 1 + plusOnes;
  }
  return { heads };
}

/** A date that has no answers of its own shares the seating of the plan as a whole. */
export function seatingOf(plan: PlanCore, date?: PlainDate): Seating {
  const { usual, byDate } = queuesOf(plan);
  const own = (date && byDate.get(date)) || [];
  const key = own.length > 0 ? date : undefined;
  const found = knownSeatings.get(plan)?.get(key);
  if (found) return found;
  const answered = new Set(own.map(({ participant }) => participant));
  const queue = usual.filter(({ participant }) => !answered.has(participant)).concat(own.filter(isAcceptance));
  const seating = seat(queue, plan.capacity);
  knownSeatings.set(plan, (knownSeatings.get(plan) ?? new Map()).set(key, seating));
  return seating;
}
