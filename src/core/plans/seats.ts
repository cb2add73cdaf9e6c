import { groupBy } from '../group-by.ts';
import type { Instant } from '../time/instant.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { standingOf, turnoutsOf } from './attendance.ts';
import { datesOf, heldDatesOf } from './dates.ts';
import type { Participant, PlanState, Standing } from './plan.ts';

/** `gained` left the waiting list for a seat, and `lost` went the other way. */
type SeatMoves = Record<'gained' | 'lost', Participant[]>;

/** The moves on any date that is still ahead. `on` gives those of one date, or without one, of the plan as a whole. */
export type SeatChanges = SeatMoves & { on(date?: PlainDate): SeatMoves };

const NO_MOVES: SeatMoves = { gained: [], lost: [] };

const hasWaitingList = (plan: PlanState) =>
  plan.capacity !== null && [...turnoutsOf(plan).values()].some(({ waiting }) => waiting.count > 0);

export function compareSeats(before: PlanState, after: PlanState, now: Instant): SeatChanges {
  if (!hasWaitingList(before) && !hasWaitingList(after)) return { ...NO_MOVES, on: () => NO_MOVES };
  const earlier = new Map(before.participants.map((one) => [one.id, one]));
  const went = (date: PlainDate | undefined, from: Standing, to: Standing) =>
    after.participants.filter((is) => {
      const was = earlier.get(is.id);
      return was && standingOf(before, was, date) === from && standingOf(after, is, date) === to;
    });
  const moves = new Map<PlainDate | undefined, SeatMoves>();
  for (const date of new Set([...turnoutsOf(before).keys(), ...turnoutsOf(after).keys()]))
    moves.set(date, { gained: went(date, 'waiting', 'accepted'), lost: went(date, 'accepted', 'waiting') });
  const on = (date?: PlainDate) => moves.get(date) ?? moves.get(undefined) ?? NO_MOVES;
  const hasAnyMove = [...moves.values()].some(({ gained, lost }) => gained.length + lost.length > 0);
  const ahead = hasAnyMove ? [...new Set(heldDatesOf(after, now).map(({ date }) => on(date)))] : [];
  const everyoneWho = (move: keyof SeatMoves) => [...new Set(ahead.flatMap((moves) => moves[move]))];
  return { gained: everyoneWho('gained'), lost: everyoneWho('lost'), on };
}

/**
 * A "free" mark hides only what was booked before the mark was set. So when a date comes to a participant without a
 * new answer from them, through a freed seat or a longer series, the time of that booking is recorded.
 */
export function withBookingsDated(before: PlanState, after: PlanState, seats: SeatChanges, now: Instant): PlanState {
  if (!before.timing || (before.timing === after.timing && seats.gained.length === 0)) return after;
  const had = new Set(datesOf(before).map(({ date }) => date));
  const coming = after.participants.filter(({ status }) => status === 'accepted' || status === 'maybe');
  const gainersOn = (date: PlainDate) => (had.has(date) ? seats.on(date).gained : coming);
  const gains = heldDatesOf(after, now).flatMap(({ date }) => gainersOn(date).map(({ id }) => ({ id, date })));
  const gainsById = groupBy(gains, ({ id }) => id);
  const participants = after.participants.map((one) => {
    const dates = gainsById.get(one.id)?.map(({ date }) => [date, now]);
    return dates ? { ...one, bookedAt: { ...one.bookedAt, ...Object.fromEntries(dates) } } : one;
  });
  return { ...after, participants };
}
