import { type Meeting, statusThroughout } from '../../../core/scheduling/suggest.ts';
import { hullOf } from '../../../core/time/interval.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { RoutineRow } from '../../platform/db/rows/availability.ts';
import type { Visible } from './access.ts';
import type { PlacedRangeMark } from './placed-marks.ts';

export function presentAvailability({ timeZone, intervals, slots }: Visible) {
  return { timeZone, intervals: [...intervals], slots: slots() };
}

export function presentIntervals({ userId, timeZone, intervals }: Visible) {
  return { userId, timeZone, intervals: [...intervals] };
}

export function presentSuggestion(parts: Meeting, people: Pick<Visible, 'userId' | 'timeZone' | 'intervals'>[]) {
  return {
    ...hullOf(parts),
    people: people.map(({ userId, timeZone, intervals }) => ({
      userId,
      status: statusThroughout(intervals, parts),
      timeZone,
    })),
  };
}

export function presentRangeMark({ id, kind, start, end, firstDate, lastDate, status, note }: PlacedRangeMark) {
  return { id, kind, start, end, firstDate, lastDate, status, note };
}

export function presentHours({ usualHours, bufferMinutes }: RoutineRow) {
  return { usualHours: usualHours && fromJson(usualHours), bufferMinutes };
}

export function presentRota({ rota }: RoutineRow) {
  if (!rota) return { rota: null };
  const { timeZone, shifts, cycle, stamps } = fromJson(rota);
  return { rota: { timeZone, shifts, cycle, stamps } };
}
