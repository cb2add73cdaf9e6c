import { dropMember, lockOf } from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { listHeads, updateHead } from './conversation-queries.ts';
import { messageIdOf } from './dressed.ts';
import { listTouchedConversations, listTouchedMessages, rewriteMessages } from './erase-queries.ts';
import { TOMBSTONE } from './message-actions.ts';
import { deleteReactionsTo } from './message-queries.ts';
import type { MessageRow } from './rows.ts';

/** An erased account's messages become tombstones, so that the other members' conversations have no gap in `seq`. */
export async function eraseFromChats(ctx: Context, user: UserRow): Promise<void> {
  const ids = await listTouchedConversations(ctx.db, user.id);
  await inTransaction(ctx, ids.map(lockOf), async (ctx) => {
    for (const head of await listHeads(ctx.db, { id: ids })) {
      const touched = await listTouchedMessages(ctx.db, head.id, user.id);
      const rewritten = touched.map((row, index) => ({ ...without(row, user.id), rev: head.rev + index + 1 }));
      for (const batch of inBatches(rewritten)) {
        await rewriteMessages(ctx.db, batch);
        await deleteReactionsTo(ctx.db, { messageId: batch.filter(({ isDeleted }) => isDeleted).map(messageIdOf) });
      }
      // The origin may hold the erased person's id. It only guarded against making the conversation twice, so it can go.
      const origin = head.origin.includes(user.id) ? head.id : head.origin;
      await updateHead(ctx.db, head, { origin, rev: head.rev + rewritten.length, changedAt: ctx.clock.now() });
      await dropMember(ctx, { conversationId: head.id, creatorId: head.creatorId }, user.id);
    }
  });
}

function without(row: MessageRow, userId: string): MessageRow {
  if (row.senderId === userId) return { ...row, ...TOMBSTONE, notice: null };
  const notice = row.notice && fromJson(row.notice);
  return { ...row, notice: notice && toJson({ ...notice, userIds: notice.userIds.filter((id) => id !== userId) }) };
}
