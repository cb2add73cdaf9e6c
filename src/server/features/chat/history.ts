import type { messages } from '#contract/chat/messages.ts';
import { MAX_PAGE_SIZE } from '#contract/limits.ts';
import type { Decoded } from '#contract/route.ts';
import type { Membership } from '#server/features/groups/access.ts';
import type { ConversationRow } from '#server/features/groups/rows.ts';
import type { Context } from '#server/platform/context.ts';
import { readServerValue } from '#server/platform/db/server-values.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { findHead } from './conversation-queries.ts';
import { dress } from './dressed.ts';
import { listBetween, listChanged } from './message-queries.ts';

/** Reads the conversation's row and its messages in one snapshot, so that no change falls between a page and its `rev`. */
function withHead<T>(
  ctx: Context,
  { conversationId }: Membership,
  read: (ctx: Context, head: ConversationRow) => Promise<T>,
) {
  return inSnapshot(ctx, async (ctx) => ({
    ...(await read(ctx, orNotFound(await findHead(ctx.db, { id: conversationId })))),
    epoch: await readServerValue(ctx.db, 'epoch'),
  }));
}

/** `seq` has no gaps, so a page is a range that is known before any message is read. */
export function readPage(ctx: Context, membership: Membership, query: Decoded<typeof messages.list, 'query'>) {
  return withHead(ctx, membership, async (ctx, { id, seq, rev }) => {
    const floor = Math.min(Math.max(query.after ?? 0, membership.joinedAfter), seq);
    const ceiling = Math.min(query.before ?? Infinity, seq + 1);
    const hasMore = ceiling - floor - 1 > query.limit;
    const isForward = query.after !== undefined;
    const after = hasMore && !isForward ? ceiling - query.limit - 1 : floor;
    const before = hasMore && isForward ? floor + query.limit + 1 : ceiling;
    return {
      messages: await dress(ctx, await listBetween(ctx.db, id, after, before), membership.userId),
      rev,
      hasMore,
    };
  });
}

export function readChanges(ctx: Context, membership: Membership, since: number) {
  return withHead(ctx, membership, async (ctx, head) => {
    // Each earlier message raised `rev` by at least one, so nothing that this member may see has a rev up to `joinedAfter`.
    const changed = await listChanged(ctx.db, head.id, Math.max(since, membership.joinedAfter), MAX_PAGE_SIZE);
    const rev = changed.at(MAX_PAGE_SIZE - 1)?.rev ?? head.rev;
    const visible = changed.filter(({ seq }) => seq > membership.joinedAfter);
    return { messages: await dress(ctx, visible, membership.userId), rev, hasMore: rev < head.rev };
  });
}
