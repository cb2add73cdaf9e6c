import { DAY } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { packEvent, planLockOf } from './plan.ts';
import { findPlan, listDatedPlanEnds, savePlan } from './queries.ts';
import { bringReminderForward } from './timers.ts';

/**
 * A plan is stored as wall times, which new zone rules leave alone. What was worked out from them has to follow: the
 * instants by which the plan is found, the copies in people's calendars, and its reminder.
 */
export async function placePlansAgain(ctx: Context): Promise<void> {
  for (const { id, startsAt, endsAt } of await listDatedPlanEnds(ctx.db, ctx.clock.now() - DAY)) {
    await inTransaction(ctx, planLockOf(id), async (ctx) => {
      const plan = await findPlan(ctx.db, { id });
      if (!plan) return;
      const placed = packEvent(plan);
      // The middle of a series can move while its first and last dates stay.
      if (placed.startsAt === startsAt && placed.endsAt === endsAt && !plan.timing?.isRecurring) return;
      await savePlan(ctx.db, { ...plan, sequence: plan.sequence + 1, changedAt: ctx.clock.now() }, plan.people);
      await bringReminderForward(ctx, plan);
    });
  }
}
