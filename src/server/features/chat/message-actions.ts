import type { messages } from '#contract/chat/messages.ts';
import type { Body } from '#contract/route.ts';
import { fold } from '#core/text/fold.ts';
import { presentPerson } from '#server/features/accounts/present.ts';
import { accessMemberIds, type Membership } from '#server/features/groups/access.ts';
import { inConversation, lockOf } from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { groupCommit } from '#server/platform/db/group-commit.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError, InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { deleteImages } from '#server/platform/images/store.ts';
import { emit } from '#server/platform/realtime/emit.ts';
import { accessMessage } from './access.ts';
import { appendMessage, appendMessages, type Draft } from './append.ts';
import { broadcastRevision, exceptAcrossBlocks, forEachView } from './broadcast.ts';
import { findHead, updateHead } from './conversation-queries.ts';
import { type Dressed, dressOne, messageIdOf } from './dressed.ts';
import { listReaderIds, listSenders } from './member-queries.ts';
import { deleteReaction, deleteReactionsTo, findPlanCard, insertReaction, updateMessage } from './message-queries.ts';
import { emailOf } from './present.ts';
import type { MessageRow } from './rows.ts';

/** Messages that arrive together share one commit. */
export function createSender(ctx: Context) {
  const send = groupCommit<Draft, Dressed>((drafts) => appendMessages(ctx, drafts));
  return (membership: Membership, body: Body<typeof messages.send>) => send({ ...body, membership });
}

type Revision = (ctx: Context, row: MessageRow) => Promise<Partial<MessageRow>>;

/** Changes a message, gives it the next `rev`, and sends it to all who can see it. Hold the conversation's lock. */
async function storeRevision(ctx: Context, row: MessageRow, changes: Partial<MessageRow>) {
  const { id, rev } = orNotFound(await findHead(ctx.db, { id: row.conversationId }));
  const revised = await dressOne(ctx, await updateMessage(ctx.db, row, { ...changes, rev: rev + 1 }));
  await updateHead(ctx.db, { id }, { rev: revised.rev, changedAt: ctx.clock.now() });
  return broadcastRevision(ctx, revised, await listReaderIds(ctx.db, id, row.seq));
}

/** A member's change to a message. Tombstones and notices never change. */
function revise(ctx: Context, membership: Membership, seq: number, revision: Revision): Promise<Dressed> {
  return inConversation(ctx, membership, async (ctx, membership) => {
    const row = await accessMessage(ctx, membership, seq);
    if (row.isDeleted || row.notice) return dressOne(ctx, row, membership.userId);
    const seenBy = await storeRevision(ctx, row, await revision(ctx, row));
    return seenBy(membership.userId);
  });
}

function refuseIfClosed({ canWrite }: Membership): void {
  if (!canWrite) throw new ApiError('conversation_closed');
}

function refuseIfAnothers({ userId }: Membership, { senderId }: MessageRow): void {
  if (senderId !== userId) throw new ApiError('not_found');
}

export function editMessage(
  ctx: Context,
  membership: Membership,
  seq: number,
  { content, seen }: Body<typeof messages.edit>,
): Promise<Dressed> {
  refuseIfClosed(membership);
  return revise(ctx, membership, seq, async (ctx, row) => {
    refuseIfAnothers(membership, row);
    refuseIfChanged(seen, { content: row.content });
    if (!row.photo && content.trim() === '') throw InvalidInput.of('content', 'message_empty');
    return { content, searchKey: fold(content), editedAt: content === row.content ? row.editedAt : ctx.clock.now() };
  });
}

export const TOMBSTONE = {
  content: '',
  searchKey: '',
  photo: null,
  replyTo: null,
  eventId: null,
  editedAt: null,
  isDeleted: 1,
} as const;

export function deleteMessage(ctx: Context, membership: Membership, seq: number): Promise<Dressed> {
  return revise(ctx, membership, seq, async (ctx, row) => {
    refuseIfAnothers(membership, row);
    await deleteImages(ctx, [row.photo && fromJson(row.photo).id]);
    await deleteReactionsTo(ctx.db, { messageId: messageIdOf(row) });
    return TOMBSTONE;
  });
}

export function react(ctx: Context, membership: Membership, seq: number, emoji: string | null): Promise<Dressed> {
  refuseIfClosed(membership);
  return revise(ctx, membership, seq, async ({ db, clock }, row) => {
    const mine = { messageId: messageIdOf(row), userId: membership.userId };
    await deleteReaction(db, mine);
    if (emoji) await insertReaction(db, { ...mine, conversationId: row.conversationId, emoji, createdAt: clock.now() });
    return {};
  });
}

export async function relayTyping(ctx: Context, membership: Membership, isTyping: boolean) {
  const { conversationId, user, canWrite } = membership;
  const others = canWrite ? await exceptAcrossBlocks(ctx, user.id, await accessMemberIds(ctx, membership)) : [];
  // `user` was loaded when the socket opened, and their name may have changed since.
  const [typist = user] = await listSenders(ctx.db, [user.id], '');
  await forEachView(ctx, typist, others, (userIds, seen) => {
    const { firstName, lastName } = presentPerson(seen);
    emit(ctx, userIds, 'user_typing', {
      conversationId,
      userId: user.id,
      user: { firstName, lastName, email: emailOf(seen) },
      isTyping,
    });
  });
}

export function postPlanCard(ctx: Context, membership: Membership, planId: string, title: string): Promise<void> {
  return appendMessage(ctx, { membership, eventId: planId, content: title });
}

/** The card's message holds the plan's title, which the list of chats and the search show. */
export function renamePlanCard(ctx: Context, conversationId: string, planId: string, title: string): Promise<void> {
  return inTransaction(ctx, lockOf(conversationId), async (ctx) => {
    const row = await findPlanCard(ctx.db, conversationId, planId);
    if (row) await storeRevision(ctx, row, { content: title, searchKey: fold(title) });
  });
}
