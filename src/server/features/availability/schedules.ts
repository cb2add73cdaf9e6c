import { withBuffer } from '#core/availability/buffer.ts';
import { rotaCommitments } from '#core/availability/rota.ts';
import type { Commitment, Schedule } from '#core/availability/schedule.ts';
import type { PlanState } from '#core/plans/plan.ts';
import type { Steps } from '#core/steps.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { MINUTE } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { loadCalendarLayers } from '#server/features/calendars/layers.ts';
import type { Context } from '#server/platform/context.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { listRangeMarks, listSlotMarks } from './mark-queries.ts';
import { placeMarks } from './placed-marks.ts';
import { blankRoutine, listRoutines } from './routine-queries.ts';
import type { RoutineRow } from './rows.ts';

type Owner = Pick<UserRow, 'id' | 'timeZone'>;

/** Loads unfiltered schedules in a fixed number of queries. The import rules let only `access.ts` call this. */
export async function loadSchedules(ctx: Context, userIds: string[], range: Interval, formerPlan?: PlanState) {
  const routines = await listRoutines(ctx.db, userIds);
  const reach = Math.max(0, ...routines.map(({ bufferMinutes }) => bufferMinutes * MINUTE));
  const calendarLayersOf = await loadCalendarLayers(ctx, userIds, {
    start: range.start - reach,
    end: range.end + reach,
  });
  const slotMarksOf = byUser(await listSlotMarks(ctx.db, userIds, range));
  const rangeMarksOf = byUser(await listRangeMarks(ctx.db, userIds, range.start));
  const plansOf = await ctx.ports.loadPlanCommitments(ctx, userIds, range, formerPlan);
  const routinesOf = byUser(routines);

  return function* ({ id, timeZone }: Owner): Steps<Schedule> {
    const { sources, commitments } = calendarLayersOf(id, timeZone);
    const [routine = blankRoutine(id)] = routinesOf(id);
    yield;
    const buffered = withBuffer(commitments, routine.bufferMinutes * MINUTE);
    const planned = yield* plansOf(id);
    const { marks, notes } = yield* placeMarks(
      { timeZone, usualHours: routine.usualHours },
      slotMarksOf(id),
      rangeMarksOf(id),
    );
    return {
      zone: ianaZone(timeZone),
      usualHours: routine.usualHours ? fromJson(routine.usualHours) : undefined,
      sources,
      commitments: buffered.concat(shiftsOf(routine, range), planned),
      marks,
      notes,
    };
  };
}

export function shiftsOf(routine: RoutineRow, range: Interval): Commitment[] {
  const rota = routine.rota && fromJson(routine.rota);
  return rota ? rotaCommitments(rota, ianaZone(rota.timeZone), range) : [];
}
