import { MAX_HOSTED_PLANS, MAX_HOSTED_SERIES } from '#core/plans/limits.ts';
import type { PlanState } from '#core/plans/plan.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { listHostedTimings } from './list-queries.ts';

/**
 * Refuses a change that would give its host too many plans or series that are not over. That also bounds what one
 * account can put in the lists of those whom it invites. A change that adds none is never refused, so someone who is
 * past a limit, perhaps through inherited plans, can still edit those that they have.
 */
export async function refuseTooManyHosted(ctx: Context, before: PlanState, after: PlanState): Promise<void> {
  const now = ctx.clock.now();
  const isAhead = ({ span, participants }: PlanState) => participants.length > 0 && span.end > now;
  const isSeriesAhead = (plan: PlanState) => isAhead(plan) && plan.timing?.isRecurring;
  const addsPlan = isAhead(after) && !isAhead(before);
  const addsSeries = isSeriesAhead(after) && !isSeriesAhead(before);
  if (!addsPlan && !addsSeries) return;
  const hosted = await inTransaction(ctx, `plans of ${after.hostId}`, ({ db }) =>
    listHostedTimings(db, after.hostId, now),
  );
  if (addsPlan && hosted.length >= MAX_HOSTED_PLANS) throw new ApiError('too_many_plans', { limit: MAX_HOSTED_PLANS });
  if (addsSeries && hosted.filter((timing) => timing?.isRecurring).length >= MAX_HOSTED_SERIES)
    throw new ApiError('too_many_series', { limit: MAX_HOSTED_SERIES });
}
