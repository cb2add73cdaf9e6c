import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { STATUS_OF_ANSWER } from '#core/plans/attendance.ts';
import type { Invited } from '#web/features/finder/conflicts.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';

/** A plan's participants who have an account. Those who are coming are booked for the dates that are being moved. */
export function invitedTo({ people }: Plan, moved: PlanOccurrence[] = []): Invited[] {
  const times = moved.flatMap(({ parts, isSkipped }) => (isSkipped ? [] : parts.map(parseEnds)));
  return people.flatMap(({ person, status: answer }) => {
    const status = STATUS_OF_ANSWER[answer];
    return person ? { person, bookings: status ? times.map((time) => ({ ...time, status })) : [] } : [];
  });
}
