import { fold } from '#core/text/fold.ts';
import { accessMemberIds, type Membership } from '#server/features/groups/access.ts';
import { inConversation, lockOf } from '#server/features/groups/roster-actions.ts';
import { findReadersOf } from '#server/features/notifications/access.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { appendMessage } from './append.ts';
import { findHead } from './conversation-queries.ts';
import { listReaderIds } from './member-queries.ts';
import { storeRevision } from './message-actions.ts';
import { findMessage, listPlanCards } from './message-queries.ts';

/** Post it after the plan's invitations. Whoever holds one is not pushed the card as well. */
export async function postPlanCard(ctx: Context, membership: Membership, planId: string, title: string): Promise<void> {
  const notifiedIds = await findReadersOf(ctx, { topic: [planId], kind: ['event_invitation', 'poll_invitation'] });
  await appendMessage(ctx, { membership, eventId: planId, content: title, notifiedIds });
}

/**
 * Brings a plan's card to the end of the conversation, unless it is there already for every member to see. It is not
 * pushed to `notifiedIds`, who are told of the occasion in another way.
 */
export function repostPlanCard(
  ctx: Context,
  caller: Membership,
  planId: string,
  title: string,
  notifiedIds: string[],
): Promise<void> {
  return inConversation(ctx, caller, async (ctx, membership) => {
    const { conversationId } = membership;
    const { seq } = orNotFound(await findHead(ctx.db, { id: conversationId }));
    const isLast = (await findMessage(ctx.db, { conversationId, seq }))?.eventId === planId;
    const readerIds = isLast ? await listReaderIds(ctx.db, conversationId, seq) : [];
    if (readerIds.length < (await accessMemberIds(ctx, membership)).length)
      await appendMessage(ctx, { membership, eventId: planId, content: title, notifiedIds });
  });
}

/** A card's message holds the plan's title, which the list of chats and the search show. A place poll posts a further card. */
export async function renamePlanCards(ctx: Context, planId: string, title: string): Promise<void> {
  const cards = await listPlanCards(ctx.db, planId);
  const locks = cards.map(({ conversationId }) => lockOf(conversationId));
  await inTransaction(ctx, locks, async (ctx) => {
    for (const card of cards) {
      const row = await findMessage(ctx.db, card);
      if (row?.eventId) await storeRevision(ctx, row, { content: title, searchKey: fold(title) });
    }
  });
}
