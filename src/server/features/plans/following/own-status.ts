import { sourceWindow } from '#core/availability/horizon.ts';
import type { OptionTime } from '#core/plans/options.ts';
import { rangeAround, statusOfTime } from '#core/plans/own-status.ts';
import type { PlanState } from '#core/plans/plan.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { clipAll } from '#core/time/interval.ts';
import { accessAvailabilityOf } from '#server/features/availability/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';

/** What the user's own availability says of any time that a poll asks about. */
export async function readOwnStatus(ctx: Context, user: UserRow, { span }: PlanState) {
  const [range] = clipAll([rangeAround([span])], sourceWindow(ctx.clock.now()));
  const intervals = range ? (await accessAvailabilityOf(ctx, user, user.id, range)).intervals : [];
  const zone = ianaZone(user.timeZone);
  return (time: OptionTime) => statusOfTime(intervals, zone, time);
}
