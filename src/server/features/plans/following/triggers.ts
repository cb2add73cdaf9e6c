import { accountIdsOf, type PlanState } from '#core/plans/plan.ts';
import { availabilityChanged } from '#server/features/availability/facts.ts';
import { personUnblocked } from '#server/features/friends/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import { scheduleJob } from '#server/platform/jobs/queue.ts';
import { listFollowed } from './queries.ts';

export const FOLLOW_JOB = 'follow calendar';

export async function refillSoon(ctx: Context, userIds: string[]): Promise<void> {
  if (userIds.length > 0) await scheduleJob(ctx, FOLLOW_JOB, userIds, ctx.clock.now());
}

const refillFollowers = async (ctx: Context, userIds: string[]) =>
  refillSoon(ctx, accountIdsOf(await listFollowed(ctx.db, userIds, ctx.clock.now())));

export const refillAfterAvailabilityChange = on(availabilityChanged, (ctx, { userIds }) =>
  refillFollowers(ctx, userIds),
);

export const refillAfterUnblock = on(personUnblocked, (ctx, { userIds: [blockerId] }) =>
  refillFollowers(ctx, [blockerId]),
);

/** New times need an answer. And whoever has left may be the blocked person for whom an answer stood still. */
export async function refillAfterPlanChange(ctx: Context, before: PlanState, after: PlanState): Promise<void> {
  const hasNewTimes = before.options !== after.options || before.grid !== after.grid;
  if (after.state !== 'polling' || (!hasNewTimes && after.participants.length >= before.participants.length)) return;
  await refillSoon(ctx, accountIdsOf(after.participants.filter(({ followsCalendar }) => followsCalendar)));
}
