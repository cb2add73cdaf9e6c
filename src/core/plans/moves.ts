import type { Instant } from '../time/instant.ts';
import { answerOn, isComing } from './attendance.ts';
import { datesOf, heldDatesOf } from './dates.ts';
import type { PlanState } from './plan.ts';

/**
 * Each member who is still coming after a move, as the host always is, is booked for the new time as of now. It then
 * shows over an earlier "free" mark. The time that they did answer for is noted, so that a clash can be found.
 */
export function withAnswersKept(before: PlanState, after: PlanState, now: Instant, moverId = after.hostId): PlanState {
  const earlier = new Map(datesOf(before).flatMap((one) => (one.isSkipped ? [] : [[one.date, one] as const])));
  const onlyDate = before.timing?.isRecurring ? undefined : [...earlier.values()][0];
  const moves = heldDatesOf(after, now).flatMap((is) => {
    const was = onlyDate ?? earlier.get(is.date);
    return was && JSON.stringify(was.parts) === JSON.stringify(is.parts) ? [] : { was, date: is.date };
  });
  const participants = after.participants.map((one) => {
    // Guests have no calendar and no marks.
    const mine = one.userId ? moves.filter(({ date }) => isComing(answerOn(one, date))) : [];
    if (mine.length === 0) return one;
    const [bookedAt, keptFrom] = [{ ...one.bookedAt }, { ...one.keptFrom }];
    for (const { was, date } of mine) {
      bookedAt[date] = now;
      // Whoever chose the new time is not surprised by it.
      if (one.userId === moverId) delete keptFrom[date];
      else keptFrom[date] = (was && one.keptFrom[was.date]) ?? { start: was?.start ?? now, end: was?.end ?? now };
    }
    return { ...one, bookedAt, keptFrom };
  });
  return { ...after, participants };
}
