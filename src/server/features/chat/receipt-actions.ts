import type { conversations } from '#contract/chat/conversations.ts';
import { READ_WITH_THE_CHAT } from '#contract/notifications/kinds.ts';
import type { Body } from '#contract/route.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import { lockOf } from '#server/features/groups/roster-actions.ts';
import type { ConversationRow } from '#server/features/groups/rows.ts';
import { markSeen } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { groupCommit } from '#server/platform/db/group-commit.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { emit } from '#server/platform/realtime/emit.ts';
import { exceptAcrossBlocks } from './broadcast.ts';
import { findHead } from './conversation-queries.ts';
import { findMember, updateMember } from './member-queries.ts';
import { noteMentionSeen } from './mention-actions.ts';
import { listWriters } from './message-queries.ts';

type Receipt = Body<typeof conversations.sendReceipts>['receipts'][number];

/** A receipt goes only to the writers of the last messages that it covers. Telling everyone would flood a large group. */
const WRITERS_LOOK_BACK = 500;

/** How many receipts of one request go into a commit. Each may look back through hundreds of messages. */
const RECEIPTS_PER_COMMIT = 4;

/** Receipts that arrive together share one commit. */
export function createReceiptKeeper(ctx: Context) {
  const keep = groupCommit<Receipt & { user: UserRow }, undefined>((receipts) =>
    inTransaction(
      ctx,
      receipts.map(({ conversationId }) => lockOf(conversationId)),
      async (ctx) => {
        for (const { user, ...receipt } of receipts) {
          await keepReceipt(ctx, user, receipt);
          if (receipt.mentionSeen) await noteMentionSeen(ctx, receipt.conversationId, user.id, receipt.mentionSeen);
        }
        return receipts.map(() => undefined);
      },
    ),
  );
  return async (user: UserRow, receipts: Receipt[]) => {
    for (const some of inBatches(receipts, RECEIPTS_PER_COMMIT))
      await Promise.all(some.map((receipt) => keep({ ...receipt, user })));
  };
}

/** That the link was opened changes who sees my time, so that news stays until I have read to the end, past its line. */
async function readNewsOf(ctx: Context, user: UserRow, { id, kind, seq }: ConversationRow, read: number) {
  if (kind !== 'group') return;
  const kinds = read < seq ? READ_WITH_THE_CHAT : [...READ_WITH_THE_CHAT, 'group_link_opened' as const];
  await markSeen(ctx, { userId: user.id, topic: id, kind: kinds });
}

async function keepReceipt(
  ctx: Context,
  user: UserRow,
  { conversationId, delivered = 0, read }: Receipt,
): Promise<void> {
  const before = await findMember(ctx.db, { conversationId, userId: user.id });
  const head = before && (await findHead(ctx.db, { id: conversationId }));
  if (!before || !head) return;
  if (read !== undefined) await readNewsOf(ctx, user, head, read);
  const readSeq = Math.max(before.readSeq, Math.min(read ?? 0, head.seq));
  const deliveredSeq = Math.max(before.deliveredSeq, Math.min(delivered, head.seq), readSeq);
  if (readSeq === before.readSeq && deliveredSeq === before.deliveredSeq) return;
  const shownReadSeq = user.sendsReceipts && readSeq > before.readSeq ? readSeq : before.shownReadSeq;
  await updateMember(ctx.db, before, { deliveredSeq, readSeq, shownReadSeq });

  const { friendId } = before;
  /** In a direct conversation, receipts stop at any parting, so that a block looks like a removal. */
  async function whoMayKnow(writerIds: string[]): Promise<string[]> {
    if (!friendId) return exceptAcrossBlocks(ctx, user.id, writerIds);
    return writerIds.includes(friendId) && (await accessConversation(ctx, user, conversationId)).canWrite
      ? [friendId]
      : [];
  }

  async function tellWriters(type: `message_${'read' | 'delivery'}_status_update`, from: number, seq: number) {
    const writers =
      seq > from ? await listWriters(ctx.db, conversationId, Math.max(from, seq - WRITERS_LOOK_BACK), seq) : [];
    emit(ctx, await whoMayKnow(writers), type, { conversationId, userId: user.id, seq });
  }
  await tellWriters('message_delivery_status_update', before.deliveredSeq, deliveredSeq);
  await tellWriters('message_read_status_update', before.shownReadSeq, shownReadSeq);
  // The reader's other devices are told too, so that they clear the unread count.
  if (readSeq > before.readSeq)
    emit(ctx, [user.id], 'message_read_status_update', { conversationId, userId: user.id, seq: readSeq });
}
