import { eraseAccount } from '../features/accounts/actions.ts';
import { disconnectAll } from '../features/calendars/disconnect-actions.ts';
import { eraseFromChats } from '../features/chat/erase-actions.ts';
import { eraseFromPlans } from '../features/events/erase-actions.ts';
import { leaveFriends } from '../features/friends/friendship-actions.ts';
import { eraseFromIdeas } from '../features/ideas/actions.ts';
import type { Context } from '../platform/context.ts';
import type { UserRow } from '../platform/db/rows/accounts.ts';
import { inTransaction } from '../platform/db/transaction.ts';
import { type JobKind, RetryLater, scheduleJob } from '../platform/jobs/queue.ts';

/** Each may still need what the next ones erase, and takes its locks before theirs. Foreign keys do the rest. */
const ERASERS = [eraseFromPlans, eraseFromChats, eraseFromIdeas, leaveFriends, eraseAccount];

export const scrubJob: JobKind = {
  name: 'scrub erased rows',
  async run({ engine, db }) {
    if (!(await engine.scrub(db))) throw new RetryLater('the database is being read, perhaps for a backup');
  },
};

export async function eraseUser(ctx: Context, user: UserRow): Promise<void> {
  // Outside the transaction, as it calls Google to give its access back.
  await disconnectAll(ctx, user);
  await inTransaction(ctx, [], async (ctx) => {
    for (const erase of ERASERS) await erase(ctx, user);
  });
  if (!(await ctx.engine.scrub(ctx.db))) await scheduleJob(ctx, scrubJob.name, '', ctx.clock.now());
}
