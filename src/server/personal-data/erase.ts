import { announceErasure, eraseAccount } from '#server/features/accounts/actions.ts';
import { disconnectAll } from '#server/features/calendars/source-actions.ts';
import { eraseFromChats } from '#server/features/chat/erase-actions.ts';
import { leaveFriends } from '#server/features/friends/friendship-actions.ts';
import { eraseFromIdeas } from '#server/features/ideas/actions.ts';
import { eraseFromPlans } from '#server/features/plans/participants/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { type JobKind, RetryLater, scheduleJob } from '#server/platform/jobs/queue.ts';

/** The order matters: each step may need rows that later ones erase, and takes its locks first. Foreign keys erase the rest. */
const ERASERS = [announceErasure, eraseFromPlans, eraseFromChats, eraseFromIdeas, leaveFriends, eraseAccount];

export const scrubJob: JobKind = {
  name: 'scrub erased rows',
  lane: 'upkeep',
  async run({ engine, db }) {
    if (!(await engine.scrub(db))) throw new RetryLater('the database is being read, perhaps for a backup');
  },
};

export async function eraseUser(ctx: Context, user: UserRow): Promise<void> {
  // This runs outside the transaction, because it calls Google to revoke our access.
  await disconnectAll(ctx, user);
  await inTransaction(ctx, [], async (ctx) => {
    for (const erase of ERASERS) await erase(ctx, user);
  });
  if (!(await ctx.engine.scrub(ctx.db))) await scheduleJob(ctx, scrubJob.name, '', ctx.clock.now());
}
