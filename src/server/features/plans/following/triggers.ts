import { accountIdsOf, type PlanState } from '#core/plans/plan.ts';
import { availabilityChanged } from '#server/features/availability/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import { scheduleJob } from '#server/platform/jobs/queue.ts';
import { listFollowed } from './queries.ts';

export const FOLLOW_JOB = 'follow calendar';

export async function refillSoon(ctx: Context, userIds: string[]): Promise<void> {
  if (userIds.length > 0) await scheduleJob(ctx, FOLLOW_JOB, userIds, ctx.clock.now());
}

export const refillAfterAvailabilityChange = on(availabilityChanged, async (ctx, { userIds }) =>
  refillSoon(ctx, accountIdsOf(await listFollowed(ctx.db, userIds, ctx.clock.now()))),
);

/** A poll that asks about new times asks the calendars too. */
export async function refillAfterNewTimes(ctx: Context, before: PlanState, after: PlanState): Promise<void> {
  if (before.options === after.options && before.grid === after.grid) return;
  await refillSoon(ctx, accountIdsOf(after.participants.filter(({ followsCalendar }) => followsCalendar)));
}
