import type { routine } from '#contract/availability/routine.ts';
import type { Body } from '#contract/route.ts';
import { ownHorizon } from '#core/availability/horizon.ts';
import { dateRota } from '#core/availability/rota.ts';
import { datesIn } from '#core/time/calendar-page.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { changeAvailability } from './change-actions.ts';
import { findRoutine, saveRoutine } from './routine-queries.ts';
import type { RoutineRow } from './rows.ts';

function withRoutineOf<T>(ctx: Context, user: UserRow, work: (ctx: Context) => Promise<T>): Promise<T> {
  return changeAvailability(ctx, { userIds: [user.id], isNews: true }, (ctx) => {
    publish(ctx, [user.id], 'routine');
    return work(ctx);
  });
}

export function updateHours(
  ctx: Context,
  user: UserRow,
  { usualHours, bufferMinutes }: Body<typeof routine.updateHours>,
) {
  return withRoutineOf(ctx, user, (ctx) =>
    saveRoutine(ctx.db, user.id, {
      ...(usualHours !== undefined && { usualHours: usualHours && toJson(usualHours) }),
      ...(bufferMinutes !== undefined && { bufferMinutes }),
    }),
  );
}

export function saveRota(ctx: Context, user: UserRow, rota: Body<typeof routine.saveRota>): Promise<RoutineRow> {
  return withRoutineOf(ctx, user, async (ctx) => {
    const stored = (await findRoutine(ctx.db, user.id)).rota;
    const previous = stored ? fromJson(stored) : undefined;
    const timeZone = rota.timeZone ?? previous?.timeZone ?? user.timeZone;
    const [now, zone] = [ctx.clock.now(), ianaZone(timeZone)];
    const dates = datesIn(zone, ownHorizon(zone, now));
    const dated = dateRota(rota, previous?.timeZone === timeZone ? previous : undefined, dates, now);
    return saveRoutine(ctx.db, user.id, { rota: toJson({ ...dated, timeZone }) });
  });
}

export async function removeRota(ctx: Context, user: UserRow): Promise<void> {
  await withRoutineOf(ctx, user, (ctx) => saveRoutine(ctx.db, user.id, { rota: null }));
}
