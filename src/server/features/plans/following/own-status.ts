import { sourceWindow } from '#core/availability/horizon.ts';
import { strongestIn } from '#core/availability/timeline.ts';
import { type OptionTime, timeIn } from '#core/plans/options.ts';
import type { PlanState } from '#core/plans/plan.ts';
import { partsThatCount } from '#core/scheduling/long-times.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { HOUR } from '#core/time/instant.ts';
import { clipAll } from '#core/time/interval.ts';
import { accessAvailabilityOf } from '#server/features/availability/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';

/** The user's whole day can lie this far from the same date in the poll's zone. */
const ZONES_APART = 26 * HOUR;

/** What the user's own availability says of any time that a poll asks about. */
export async function readOwnStatus(ctx: Context, user: UserRow, { span }: PlanState) {
  const [range] = clipAll(
    [{ start: span.start - ZONES_APART, end: span.end + ZONES_APART }],
    sourceWindow(ctx.clock.now()),
  );
  const intervals = range ? (await accessAvailabilityOf(ctx, user, user.id, range)).intervals : [];
  const zone = ianaZone(user.timeZone);
  return (time: OptionTime) => strongestIn(partsThatCount(intervals, timeIn(zone, time), zone));
}
