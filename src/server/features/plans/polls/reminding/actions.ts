import { refuseIfOver, refuseUnlessOpen } from '#core/plans/answers.ts';
import { awaitedIn } from '#core/plans/awaited.ts';
import { REMINDER_PAUSE } from '#core/plans/limits.ts';
import { accountIdsOf, hostsOf } from '#core/plans/plan.ts';
import type { Hosting } from '#server/features/plans/access.ts';
import { withPlanLock } from '#server/features/plans/lock.ts';
import { tell } from '#server/features/plans/news/tell.ts';
import { findPlan } from '#server/features/plans/queries.ts';
import type { Context } from '#server/platform/context.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { listReminders, saveReminders } from './queries.ts';
import type { ReminderRow } from './rows.ts';

/** The pause is checked under the plan's lock, so two taps or two hosts at once remind only once. */
export function remind(ctx: Context, { plan: { id: planId }, user }: Hosting): Promise<void> {
  return withPlanLock(ctx, planId, async (ctx) => {
    const [plan, now] = [orNotFound(await findPlan(ctx.db, { id: planId })), ctx.clock.now()];
    refuseUnlessOpen(plan, plan.timing ? 'confirmed' : 'polling', now);
    refuseIfOver(plan, now);
    const isPaused = (await listReminders(ctx.db, { planId })).some((one) => now < one.remindedAt + REMINDER_PAUSE);
    const silent = awaitedIn(plan).filter(({ userId }) => userId !== user.id);
    if (isPaused || silent.length === 0) return;
    await saveReminders(
      ctx.db,
      silent.map(
        ({ id, userId }): ReminderRow => ({
          participantId: id,
          planId,
          remindedAt: now,
          outcome: userId ? 'members' : 'untold',
        }),
      ),
    );
    await tell(ctx, plan, silent, 'answer_reminder', { actorId: user.id });
    publish(ctx, accountIdsOf(hostsOf(plan)), { kind: 'plan', id: planId });
  });
}
