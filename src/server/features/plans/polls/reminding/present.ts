import { awaitedIn } from '#core/plans/awaited.ts';
import { REMINDER_PAUSE } from '#core/plans/limits.ts';
import type { Hosting } from '#server/features/plans/access.ts';
import { listWaitingNotices } from '#server/features/plans/guests/hearing/queries.ts';
import { type Outcomes, presentReached } from '#server/features/plans/news/telling/reached.ts';
import type { Context } from '#server/platform/context.ts';
import { listReminders } from './queries.ts';

/** Someone who came, or took their votes back, after the last reminder was not reached by it. */
export async function presentReminding(ctx: Context, { plan, user }: Hosting) {
  const rows = await listReminders(ctx.db, { planId: plan.id });
  const remindedAt = rows.length > 0 ? Math.max(...rows.map((row) => row.remindedAt)) : null;
  const silent = awaitedIn(plan).filter(({ userId }) => userId !== user.id);
  const outcomes: Outcomes = new Map(silent.map(({ id }) => [id, 'untold']));
  for (const row of rows) if (row.remindedAt === remindedAt) outcomes.set(row.participantId, row.outcome);
  for (const { participantId, kind } of await listWaitingNotices(ctx.db, plan.id))
    if (kind === 'answer_reminder' && outcomes.get(participantId) !== 'told') outcomes.set(participantId, 'sending');
  return {
    remindedAt,
    nextAt: remindedAt && remindedAt + REMINDER_PAUSE,
    reached: await presentReached(ctx, user, silent, outcomes, true),
  };
}
