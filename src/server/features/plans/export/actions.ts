import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { createToken } from '#server/platform/tokens.ts';
import type { PlanFeedRow } from '../rows.ts';
import { findFeed, saveFeed } from './queries.ts';

export function ensureFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  return inTransaction(
    ctx,
    `feed ${user.id}`,
    async (ctx) =>
      (await findFeed(ctx.db, { userId: user.id })) ?? saveFeed(ctx.db, { userId: user.id, token: createToken() }),
  );
}

export async function resetFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  const feed = await saveFeed(ctx.db, { userId: user.id, token: createToken() });
  publish(ctx, [user.id], 'account');
  return feed;
}
