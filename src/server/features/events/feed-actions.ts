import type { Context } from '../../platform/context.ts';
import type { UserRow } from '../../platform/db/rows/accounts.ts';
import type { PlanFeedRow } from '../../platform/db/rows/events.ts';
import { inTransaction } from '../../platform/db/transaction.ts';
import { createToken } from '../../platform/tokens.ts';
import { findFeed, saveFeed } from './queries.ts';

export function ensureFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  return inTransaction(
    ctx,
    `feed ${user.id}`,
    async (ctx) => (await findFeed(ctx.db, { userId: user.id })) ?? resetFeed(ctx, user),
  );
}

export function resetFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  return saveFeed(ctx.db, { userId: user.id, token: createToken() });
}
