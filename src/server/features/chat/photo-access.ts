import type { photos } from '#contract/chat/photos.ts';
import { MAX_PAGE_SIZE } from '#contract/limits.ts';
import type { Decoded } from '#contract/route.ts';
import type { PhotoTimes } from '#core/plans/photo-times.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Membership } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { dress } from './dressed.ts';
import { listPlanChats, listWithPhotos } from './photo-queries.ts';
import type { MessageRow } from './rows.ts';

// Each list here is asked for one more message than it gives, to learn whether there are more.

export async function accessGallery(
  ctx: Context,
  { conversationId, userId, joinedAfter }: Membership,
  { after, before, limit }: Decoded<typeof photos.listPhotos, 'query'>,
) {
  const found = await listWithPhotos(ctx.db, {
    conversationId,
    after: Math.max(after ?? 0, joinedAfter),
    before,
    hiddenSenderIds: (await accessBlocks(ctx, userId)).byMe,
    order: after === undefined ? 'desc' : 'asc',
    limit: limit + 1,
  });
  const page = found.slice(0, limit).sort((a, b) => a.seq - b.seq);
  return { messages: await dress(ctx, page, userId), hasMore: found.length > limit };
}

/** Being in a plan opens no conversation, so this gives only messages that the person could scroll to themselves. */
export async function accessPlanPhotos(
  ctx: Context,
  user: UserRow,
  plan: { id: string; postedIn: string | null },
  times: PhotoTimes,
) {
  const search = { hiddenSenderIds: (await accessBlocks(ctx, user.id)).byMe, order: 'desc' as const };
  const found: MessageRow[] = [];
  for (const { conversationId, joinedAfter, eventId } of await listPlanChats(ctx.db, user.id, plan.id, plan.postedIn)) {
    const within = { conversationId, after: joinedAfter, times: eventId === plan.id ? times.own : times.posted };
    found.push(...(await listWithPhotos(ctx.db, { ...search, ...within, limit: MAX_PAGE_SIZE + 1 })));
  }
  const page = found.sort((a, b) => a.createdAt - b.createdAt || a.seq - b.seq).slice(-MAX_PAGE_SIZE);
  return { messages: await dress(ctx, page, user.id), hasMore: found.length > MAX_PAGE_SIZE };
}
