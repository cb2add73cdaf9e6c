import { nextDecayOf } from '#core/availability/freshness.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { accessSources } from '#server/features/calendars/access.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { type JobKind, scheduleJob, takeRunningJob } from '#server/platform/jobs/queue.ts';
import { changePlanIfAny } from '../store.ts';
import { keepCurrent } from './fill.ts';
import { listFollowed } from './queries.ts';
import { FOLLOW_JOB } from './triggers.ts';

/** A calendar that goes stale turns free time unknown, and each day brings more time into view. No write tells of either. */
async function runAgainWhenStale(ctx: Context, userId: string, now: Instant): Promise<void> {
  const sources = await accessSources(ctx, await accessAnyAccount(ctx, 'id', userId));
  const next = Math.min(now + DAY, ...sources.map((source) => nextDecayOf(source, now) ?? Infinity));
  await inTransaction(ctx, [], async (ctx) => {
    // If a change has asked for another run meanwhile, that run must not be put off.
    if (await takeRunningJob(ctx, FOLLOW_JOB, userId)) await scheduleJob(ctx, FOLLOW_JOB, userId, next);
  });
}

/** Brings up to date every answer that follows one person's calendar. */
export const followJob: JobKind = {
  name: FOLLOW_JOB,
  lane: 'upkeep',
  ownerOf: async (_, userId) => ({ userId }),
  async run(ctx, userId) {
    const now = ctx.clock.now();
    const followed = await listFollowed(ctx.db, [userId], now);
    if (followed.length === 0) return;
    for (const { eventId: id } of followed) {
      await giveWay(ctx);
      await changePlanIfAny(ctx, id, userId, async (plan, _, ctx) =>
        keepCurrent(ctx, plan, await accessAnyAccount(ctx, 'id', userId)),
      );
    }
    await runAgainWhenStale(ctx, userId, now);
  },
};
