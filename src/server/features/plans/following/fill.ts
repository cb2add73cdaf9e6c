import { withCalendarFilled } from '#core/plans/following.ts';
import { findMember, type PlanState } from '#core/plans/plan.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { readOwnStatus } from './own-status.ts';

/** Call it under the plan's lock. Availability that was read earlier could overwrite a newer answer. */
export async function fillFromCalendar(ctx: Context, plan: PlanState, user: UserRow): Promise<PlanState> {
  const me = findMember(plan, user.id);
  if (!me?.followsCalendar || plan.state !== 'polling') return plan;
  const statusOf = await readOwnStatus(ctx, user, plan);
  return withCalendarFilled(plan, me, (time) => statusOf(time) === 'available');
}

/** No change to a calendar may reach someone whom its owner has blocked. So the answer stands still while they are in the poll. */
export async function keepCurrent(ctx: Context, plan: PlanState, user: UserRow): Promise<PlanState> {
  if (!findMember(plan, user.id)?.followsCalendar) return plan;
  const isPaused = (await accessBlocks(ctx, user.id)).byMe.some((id) => findMember(plan, id));
  return isPaused ? plan : fillFromCalendar(ctx, plan, user);
}
