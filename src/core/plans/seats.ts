import type { Instant } from '../time/instant.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { standingOf } from './attendance.ts';
import { datesOf, heldDatesOf } from './dates.ts';
import { byArrival, compareParticipants, type Participant, type PlanState, type Standing } from './plan.ts';
import { inTurn, type Place, queuesOf, seatingOf } from './seating.ts';

/** `gained` left the waiting list for a seat, and `lost` went the other way. */
type SeatMoves = Record<'gained' | 'lost', Participant[]>;

/** The moves on any date that is still ahead. `on` gives those of one date, or without one, of the plan as a whole. */
export type SeatChanges = SeatMoves & { on(date?: PlainDate): SeatMoves };

const NO_MOVES: SeatMoves = { gained: [], lost: [] };

const usualPlaceOf = (one?: Participant) => one?.status === 'accepted' && `${one.turn} ${one.plusOnes}`;

/** Whose place in the queue differs between two states: for the plan as a whole, and for each date that has such a change. */
function compareQueues(before: PlanState, after: PlanState) {
  const { changed, gone } = compareParticipants(before, after);
  const pairs: { was?: Participant; is?: Participant }[] = [...changed, ...gone.map((was) => ({ was }))];
  const byDate = new Map<PlainDate | undefined, (Participant | undefined)[]>();
  for (const { was, is } of pairs.filter(({ was, is }) => was?.dates !== is?.dates)) {
    const dates = new Set([...Object.keys(was?.dates ?? {}), ...Object.keys(is?.dates ?? {})] as PlainDate[]);
    for (const date of dates) {
      if (was?.dates[date] === is?.dates[date]) continue;
      const others = byDate.get(date) ?? [];
      others.push(is);
      byDate.set(date, others);
    }
  }
  const throughout = pairs.filter(({ was, is }) => usualPlaceOf(was) !== usualPlaceOf(is)).map(({ is }) => is);
  return { throughout, byDate };
}

/** Someone whose own answer stayed the same can have moved only if the start of the waiting list has passed over them. */
function passedOver(plan: PlanState, date: PlainDate | undefined, starts: (Place | undefined)[]): Participant[] {
  const [oldStart, newStart] = starts;
  const isWaiting = (place: Place, start?: Place) => start !== undefined && inTurn(place, start) >= 0;
  const { usual, byDate } = queuesOf(plan);
  return usual
    .concat((date && byDate.get(date)) || [])
    .filter((place) => isWaiting(place, oldStart) !== isWaiting(place, newStart))
    .map(({ participant }) => participant);
}

const hasAccepted = (one: Participant) =>
  one.status === 'accepted' || Object.values(one.dates).some(({ status }) => status === 'accepted');

export function compareSeats(before: PlanState, after: PlanState, now: Instant): SeatChanges {
  if (before.capacity === null && after.capacity === null) return { ...NO_MOVES, on: () => NO_MOVES };
  const { throughout, byDate } = compareQueues(before, after);
  const isEveryDateAtStake = throughout.length > 0 || before.capacity !== after.capacity;
  // `undefined` stands for all the dates that have no answers of their own.
  const everyDate = [undefined, ...queuesOf(before).byDate.keys(), ...queuesOf(after).byDate.keys()];
  const acceptors = throughout.filter((one) => one && hasAccepted(one));
  const earlier = new Map(before.participants.map((one) => [one.id, one]));
  const moves = new Map<PlainDate | undefined, SeatMoves>();
  for (const date of new Set(isEveryDateAtStake ? everyDate : byDate.keys())) {
    const starts = [before, after].map((plan) => seatingOf(plan, date).firstWaiting);
    const near = starts.some(Boolean)
      ? [...acceptors, ...(byDate.get(date) ?? []), ...passedOver(after, date, starts)]
      : [];
    const suspects = [...new Set(near)].filter((one) => one !== undefined);
    const went = (from: Standing, to: Standing) =>
      suspects
        .filter((is) => {
          const was = earlier.get(is.id);
          return was && standingOf(before, was, date) === from && standingOf(after, is, date) === to;
        })
        .sort(byArrival);
    moves.set(date, { gained: went('waiting', 'accepted'), lost: went('accepted', 'waiting') });
  }
  const on = (date?: PlainDate) => moves.get(date) ?? moves.get(undefined) ?? NO_MOVES;
  const hasAnyMove = [...moves.values()].some(({ gained, lost }) => gained.length + lost.length > 0);
  const ahead = hasAnyMove ? [...new Set(heldDatesOf(after, now).map(({ date }) => on(date)))] : [];
  const everyoneWho = (move: keyof SeatMoves) => [...new Set(ahead.flatMap((moves) => moves[move]))];
  return { gained: everyoneWho('gained'), lost: everyoneWho('lost'), on };
}

/**
 * A "free" mark hides only what was booked before the mark was set. So when a date comes to a participant without a
 * new answer from them, through a freed seat or a longer series, the time of that booking is recorded. Guests
 * have no marks, so nothing is recorded for them.
 */
export function withBookingsDated(before: PlanState, after: PlanState, seats: SeatChanges, now: Instant): PlanState {
  if (!before.timing || (before.timing === after.timing && seats.gained.length === 0)) return after;
  const had = new Set(datesOf(before).map(({ date }) => date));
  const held = heldDatesOf(after, now).map(({ date }) => date);
  const added = held.filter((date) => !had.has(date));
  const gainsById = new Map<string, PlainDate[]>(seats.gained.map(({ id }) => [id, []]));
  for (const date of held.filter((date) => had.has(date)))
    for (const { id } of seats.on(date).gained) gainsById.get(id)?.push(date);
  const participants = after.participants.map((one) => {
    const isComing = one.status === 'accepted' || one.status === 'maybe';
    const dates = one.userId ? [...(gainsById.get(one.id) ?? []), ...(isComing ? added : [])] : [];
    if (dates.length === 0) return one;
    const bookedAt = { ...one.bookedAt };
    for (const date of dates) bookedAt[date] = now;
    return { ...one, bookedAt };
  });
  return { ...after, participants };
}
