import type { Plan, PlanOccurrence } from '../../../contract/event-shapes.ts';
import { STATUS_OF_ANSWER } from '../../../core/plans/attendance.ts';
import { parseEnds } from '../../lib/api/instants.ts';
import type { Invited } from '../availability/conflicts.tsx';

/** A plan's participants who have an account. Those who are coming are booked for the dates that are being moved. */
export function invitedTo({ people }: Plan, moved: PlanOccurrence[] = []): Invited[] {
  const times = moved.flatMap(({ parts, isSkipped }) => (isSkipped ? [] : parts.map(parseEnds)));
  return people.flatMap(({ person, status: answer }) => {
    const status = STATUS_OF_ANSWER[answer];
    return person ? { person, bookings: status ? times.map((time) => ({ ...time, status })) : [] } : [];
  });
}
