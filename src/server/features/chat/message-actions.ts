import type { messages } from '#contract/chat/messages.ts';
import type { Body } from '#contract/route.ts';
import { fold } from '#core/text/fold.ts';
import { presentPerson } from '#server/features/accounts/present.ts';
import { accessMemberIds, type Membership } from '#server/features/groups/access.ts';
import { inConversation } from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { groupCommit } from '#server/platform/db/group-commit.ts';
import { ApiError, InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { deleteImages } from '#server/platform/images/store.ts';
import { emit, publish } from '#server/platform/realtime/emit.ts';
import { accessMessage } from './access.ts';
import { packAlbum, photoIdsOf, unpackAlbum } from './album.ts';
import { appendMessages, type Draft } from './append.ts';
import { broadcastRevision, exceptAcrossBlocks, forEachView } from './broadcast.ts';
import { findHead, updateHead } from './conversation-queries.ts';
import { type Dressed, dressOne, messageIdOf } from './dressed.ts';
import { listReaderIds, listSenders } from './member-queries.ts';
import { reviseMentions } from './mention-actions.ts';
import { deleteMentionsIn } from './mention-queries.ts';
import { deleteReaction, deleteReactionsTo, findSent, insertReaction, updateMessage } from './message-queries.ts';
import { emailOf } from './present.ts';
import { deleteBallotsOn } from './questions/queries.ts';
import type { MessageRow } from './rows.ts';

/** Messages that arrive together share one commit. */
export function createSender(ctx: Context) {
  const send = groupCommit<Draft, Dressed>((drafts) => appendMessages(ctx, drafts));
  return (membership: Membership, body: Body<typeof messages.send>) => send({ ...body, membership });
}

type Revision = (ctx: Context, row: MessageRow) => Promise<Partial<MessageRow>>;

/** Changes a message and gives it the next `rev`. The caller must hold the conversation's lock, and tell its readers. */
export async function saveRevision(ctx: Context, row: MessageRow, changes: Partial<MessageRow>): Promise<MessageRow> {
  const { id, rev } = orNotFound(await findHead(ctx.db, { id: row.conversationId }));
  await updateHead(ctx.db, { id }, { rev: rev + 1, changedAt: ctx.clock.now() });
  return updateMessage(ctx.db, row, { ...changes, rev: rev + 1 });
}

/** Saves a change to a message, and sends it to all who can see it. */
export async function storeRevision(ctx: Context, row: MessageRow, changes: Partial<MessageRow>) {
  const revised = await dressOne(ctx, await saveRevision(ctx, row, changes));
  return broadcastRevision(ctx, revised, await listReaderIds(ctx.db, row.conversationId, row.seq));
}

/** A member's change to a message. Tombstones and notices never change. */
export function revise(ctx: Context, membership: Membership, seq: number, revision: Revision): Promise<Dressed> {
  return inConversation(ctx, membership, async (ctx, membership) => {
    const row = await accessMessage(ctx, membership, seq);
    if (row.isDeleted || row.notice) return dressOne(ctx, row, membership.userId);
    const seenBy = await storeRevision(ctx, row, await revision(ctx, row));
    return seenBy(membership.userId);
  });
}

export function refuseIfClosed({ canWrite }: Membership): void {
  if (!canWrite) throw new ApiError('conversation_closed');
}

function refuseIfAnothers({ userId }: Membership, { senderId }: MessageRow): void {
  if (senderId !== userId) throw new ApiError('not_found');
}

export function editMessage(
  ctx: Context,
  membership: Membership,
  seq: number,
  { content, mentionIds, seen }: Body<typeof messages.edit>,
): Promise<Dressed> {
  refuseIfClosed(membership);
  return revise(ctx, membership, seq, async (ctx, row) => {
    refuseIfAnothers(membership, row);
    if (row.question) throw new ApiError('question_not_editable');
    refuseIfChanged(seen, { content: row.content });
    if (!row.photo && content.trim() === '') throw InvalidInput.of('content', 'message_empty');
    await reviseMentions(ctx, membership, row, { content, mentionIds });
    return { content, searchKey: fold(content), editedAt: content === row.content ? row.editedAt : ctx.clock.now() };
  });
}

export const TOMBSTONE = {
  content: '',
  searchKey: '',
  photo: null,
  replyTo: null,
  eventId: null,
  question: null,
  editedAt: null,
  pinnedAt: null,
  isDeleted: 1,
} as const;

async function bury(ctx: Context, row: MessageRow) {
  await deleteImages(ctx, photoIdsOf(row));
  await deleteReactionsTo(ctx.db, { messageId: messageIdOf(row) });
  await deleteMentionsIn(ctx.db, row);
  if (row.question) await deleteBallotsOn(ctx.db, row);
  return TOMBSTONE;
}

export function deleteMessage(ctx: Context, membership: Membership, seq: number): Promise<Dressed> {
  return revise(ctx, membership, seq, async (ctx, row) => {
    refuseIfAnothers(membership, row);
    return bury(ctx, row);
  });
}

/** A photo that has gone already changes nothing, so a retry is harmless. */
export function removePhoto(ctx: Context, membership: Membership, seq: number, photoId: string): Promise<Dressed> {
  return revise(ctx, membership, seq, async (ctx, row) => {
    refuseIfAnothers(membership, row);
    if (!photoIdsOf(row).includes(photoId)) return {};
    const photo = packAlbum(unpackAlbum(row).filter(({ id }) => id !== photoId));
    if (!photo && row.content.trim() === '') return bury(ctx, row);
    await deleteImages(ctx, [photoId]);
    // The frame of a caption that is left alone does not show that a photo has gone.
    const { conversationId: id } = row;
    if (!photo) publish(ctx, await listReaderIds(ctx.db, id, seq), { kind: 'photos', id });
    return { photo };
  });
}

/** The lock makes this wait for a send that is being stored. */
export function cancelSend(ctx: Context, membership: Membership, clientId: string): Promise<void> {
  return inConversation(ctx, membership, async (ctx, { conversationId, userId, joinedAfter }) => {
    const sent = await findSent(ctx.db, { conversationId, senderId: userId, clientId });
    if (sent && sent.seq > joinedAfter) await deleteMessage(ctx, membership, sent.seq);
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
