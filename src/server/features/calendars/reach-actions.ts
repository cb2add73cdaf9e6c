import type { calendars } from '#contract/calendars/calendars.ts';
import type { Body } from '#contract/route.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import type { OwnSource } from './access.ts';
import { findSource, saveSource } from './queries.ts';
import type { SourceRow } from './rows.ts';
import { withCalendarsOf } from './store.ts';

/** It needs no sync, so the owner can take their word back even while the calendar's server is down. */
export function setReach(
  ctx: Context,
  source: OwnSource,
  { calendarId, months }: Body<typeof calendars.setReach>,
): Promise<SourceRow> {
  return withCalendarsOf(ctx, source.userId, async (ctx) => {
    const current = orNotFound(await findSource(ctx.db, source.id));
    const shortIds = fromJson(current.reaches).map((reach) => reach.calendarId);
    const reachMonths = fromJson(current.reachMonths);
    for (const id of calendarId ? [orNotFound(shortIds.find((one) => one === calendarId))] : shortIds) {
      if (months) reachMonths[id] = months;
      else delete reachMonths[id];
    }
    const changed = { ...current, reachMonths: toJson(reachMonths) };
    await saveSource(ctx.db, changed);
    return changed;
  });
}
