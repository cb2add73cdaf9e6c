import { refuseIfOver, refuseUnlessOpen } from '#core/plans/answers.ts';
import { awaitedIn } from '#core/plans/awaited.ts';
import { REMINDER_PAUSE } from '#core/plans/limits.ts';
import type { Hosting } from '#server/features/plans/access.ts';
import { asHost } from '#server/features/plans/actions.ts';
import { showHosts } from '#server/features/plans/news/hosts.ts';
import { tell } from '#server/features/plans/news/tell.ts';
import type { Context } from '#server/platform/context.ts';
import { listReminders, saveReminders } from './queries.ts';
import type { ReminderRow } from './rows.ts';

/** The pause is checked under the plan's lock, so two taps or two hosts at once remind only once. */
export function remind(ctx: Context, hosting: Hosting) {
  return asHost(ctx, hosting, async (plan, now, ctx) => {
    const [planId, { user }] = [plan.id, hosting];
    refuseUnlessOpen(plan, plan.timing ? 'confirmed' : 'polling', now);
    refuseIfOver(plan, now);
    const isPaused = (await listReminders(ctx.db, { planId })).some((one) => now < one.remindedAt + REMINDER_PAUSE);
    const silent = awaitedIn(plan).filter(({ userId }) => userId !== user.id);
    if (isPaused || silent.length === 0) return plan;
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
    showHosts(ctx, plan);
    return plan;
  });
}
