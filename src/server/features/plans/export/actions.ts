import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { createToken } from '#server/platform/tokens.ts';
import type { PlanFeedRow } from '../rows.ts';
import { findFeedOf, saveFeed } from './queries.ts';

async function makeFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  const feed = { userId: user.id, token: createToken() };
  await saveFeed(ctx.db, feed);
  return feed;
}

export function ensureFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  const lock = `feed ${user.id}`;
  return inTransaction(
    ctx,
    lock,
    async (ctx) => (await findFeedOf(ctx.db, { userId: user.id })) ?? makeFeed(ctx, user),
  );
}

export async function resetFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  const feed = await makeFeed(ctx, user);
  publish(ctx, [user.id], 'account');
  return feed;
}
