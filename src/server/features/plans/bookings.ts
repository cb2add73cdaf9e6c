import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { datesOfPlan, type PlanState, upcomingDatesOf } from './plan.ts';
import { seatMoves } from './seats.ts';

/** A "free" mark hides only what was booked before it, so a date that comes to someone without a new answer is dated. */
export function withBookingsDated(before: PlanState, after: PlanState, now: Instant): PlanState {
  if (!before.timing || (before.timing === after.timing && before.capacity === null)) return after;
  const had = new Set(datesOfPlan(before).map(({ date }) => date));
  const seatedOn = seatMoves(before, after, 'waiting', 'accepted');
  const coming = after.people.filter(({ status }) => status === 'accepted' || status === 'maybe');
  const gainersOn = (date: PlainDate) => (had.has(date) ? seatedOn(date) : coming);
  const gains = upcomingDatesOf(after, now).flatMap(({ date }) => gainersOn(date).map(({ id }) => ({ id, date })));
  const gainsOf = groupedBy(gains, ({ id }) => id);
  const people = after.people.map((person) => {
    const dates = gainsOf(person.id).map(({ date }) => [date, now]);
    return dates.length > 0 ? { ...person, bookedAt: { ...person.bookedAt, ...Object.fromEntries(dates) } } : person;
  });
  return { ...after, people };
}
