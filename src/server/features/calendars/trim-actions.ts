import type { Instant } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { deleteCommitmentsBefore, startCoverageAt } from './queries.ts';

/** A sync drops the past, but files and broken connections have none. What is dropped becomes unknown, and not free. */
export function trimCalendars(ctx: Context, before: Instant): Promise<void> {
  return inTransaction(ctx, [], async (ctx) => {
    await startCoverageAt(ctx.db, before);
    await deleteCommitmentsBefore(ctx.db, before);
  });
}
