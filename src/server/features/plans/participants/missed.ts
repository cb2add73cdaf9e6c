import { MAX_MISSED_PLANS } from '#contract/limits.ts';
import { lookOf } from '#core/plans/covers/suggest.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Membership } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { listMissed } from './queries.ts';

/**
 * A newcomer sees no earlier message, and so no card of a plan that the group is still making. Any member may join such a
 * plan, so this gives them what its card would: its title.
 */
export async function readMissedPlans(ctx: Context, { conversationId, userId }: Membership) {
  const { eitherWay } = await accessBlocks(ctx, userId);
  const plans = await listMissed(ctx.db, conversationId, userId, ctx.clock.now());
  return plans
    .filter(({ hostId }) => !eitherWay.includes(hostId))
    .slice(0, MAX_MISSED_PLANS)
    .map((plan) => ({ id: plan.id, title: plan.title, ...lookOf(plan) }));
}
