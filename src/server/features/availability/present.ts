import { type ApiStatus, type StatusInterval, toApiStatus } from '#core/availability/status.ts';
import { slice, type Timeline } from '#core/availability/timeline.ts';
import { type Meeting, statusThroughout } from '#core/scheduling/suggest.ts';
import { mapInSteps } from '#core/steps.ts';
import { hullOf, type Interval } from '#core/time/interval.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { Visible, VisibleSlot } from './access.ts';
import type { PlacedRangeMark } from './placed-marks.ts';
import type { RoutineRow } from './rows.ts';

const isInApi = (one: StatusInterval): one is StatusInterval<ApiStatus['status']> => one.status !== 'partly';

function presentTimeline(timeline: Timeline) {
  // Copying each of a year's intervals would take longer than working them out.
  return timeline.map((one) => (isInApi(one) ? one : { ...one, ...toApiStatus(one.status) }));
}

export function presentSlot(slot: VisibleSlot) {
  return { ...slot, ...toApiStatus(slot.status), beneath: slot.beneath && presentTimeline(slot.beneath) };
}

export function presentIntervals({ userId, timeZone, intervals, notes }: Visible) {
  return { userId, timeZone, intervals: presentTimeline(intervals), notes: notes.length > 0 ? notes : undefined };
}

export function* presentAvailability(visible: Visible) {
  const slots = yield* mapInSteps(yield* visible.slots(), presentSlot);
  const { userId: _, ...rest } = presentIntervals(visible);
  return { ...rest, slots };
}

/** `times` must be sorted and disjoint. */
export function presentDuring({ userId, intervals }: Visible, times: readonly Interval[]) {
  return { userId, intervals: presentTimeline(times.flatMap((time) => slice(intervals, time))) };
}

export function presentSuggestion(parts: Meeting, people: Pick<Visible, 'userId' | 'timeZone' | 'intervals'>[]) {
  return {
    ...hullOf(parts),
    people: people.map(({ userId, timeZone, intervals }) => ({
      userId,
      ...toApiStatus(statusThroughout(intervals, parts)),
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
