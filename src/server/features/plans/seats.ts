import type { Standing } from '#core/plans/attendance.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { type Invitee, type PlanState, standingsOf, upcomingDatesOf } from './plan.ts';

export interface SeatChanges {
  gained: Invitee[];
  lost: Invitee[];
}

/** Who went from one standing to another on a date, or without one, for the plan as a whole. */
export function seatMoves(before: PlanState, after: PlanState, from: Standing, to: Standing) {
  const [was, is] = [standingsOf(before), standingsOf(after)];
  return (date?: PlainDate): Invitee[] => {
    const [old, fresh] = [was(date), is(date)];
    return after.people.filter(({ id }) => old.get(id)?.status === from && fresh.get(id)?.status === to);
  };
}

/** Who left the waiting list for a seat, and who went the other way, on any date that is still ahead. */
export function compareSeats(before: PlanState, after: PlanState, now: Instant): SeatChanges {
  const dates = (before.capacity ?? after.capacity) === null ? [] : upcomingDatesOf(after, now).map(({ date }) => date);
  const went = (from: Standing, to: Standing) => [...new Set(dates.flatMap(seatMoves(before, after, from, to)))];
  return { gained: went('waiting', 'accepted'), lost: went('accepted', 'waiting') };
}
