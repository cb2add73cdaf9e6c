import { randomUUID } from 'node:crypto';
import type { conversations } from '#contract/chat/conversations.ts';
import type { Body } from '#contract/route.ts';
import type { Friendship } from '#server/features/friends/access.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { withFlags } from '#server/platform/db/flag.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { announce } from '#server/platform/facts.ts';
import { deleteImages } from '#server/platform/images/store.ts';
import type { Membership } from './access.ts';
import { announceConversation, announceMembers } from './broadcast.ts';
import { deleteConversation, findConversation, insertConversation } from './conversation-queries.ts';
import { membersLeft } from './facts.ts';
import { insertMembers, listMemberIds, updateMember } from './member-queries.ts';
import { listPhotoIds } from './message-queries.ts';
import type { ConversationRow, MemberRow } from './rows.ts';

type Founding = Pick<ConversationRow, 'kind' | 'origin' | 'name' | 'creatorId'> & { eventId?: string };

/** Gives the id, which is the same each time for one origin. `onFounded` runs the first time only. */
export function ensureConversation(
  ctx: Context,
  founding: Founding,
  onFounded: (ctx: Context, conversation: ConversationRow) => Promise<void>,
) {
  return inTransaction(ctx, `origin ${founding.origin}`, async (ctx) => {
    const existing = await findConversation(ctx.db, { origin: founding.origin });
    if (existing) return existing.id;
    const conversation = {
      eventId: null,
      ...founding,
      id: randomUUID(),
      seq: 0,
      rev: 0,
      activeAt: ctx.clock.now(),
      changedAt: 0,
    };
    await insertConversation(ctx.db, conversation);
    await onFounded(ctx, conversation);
    return conversation.id;
  });
}

export function newMember(
  ctx: Context,
  { id, seq }: ConversationRow,
  userId: string,
  friendId: string | null = null,
): MemberRow {
  const place = { joinedAfter: seq, deliveredSeq: seq, readSeq: seq, shownReadSeq: seq };
  return { ...place, conversationId: id, userId, friendId, isMuted: 0, sharing: 'nothing', joinedAt: ctx.clock.now() };
}

export function openDirect(ctx: Context, { userId, friendId }: Friendship): Promise<string> {
  const origin = `between ${[userId, friendId].sort().join(' ')}`;
  return ensureConversation(ctx, { kind: 'direct', origin, name: null, creatorId: null }, (ctx, conversation) =>
    insertMembers(ctx.db, [
      newMember(ctx, conversation, userId, friendId),
      newMember(ctx, conversation, friendId, userId),
    ]),
  );
}

export function updateMine(ctx: Context, membership: Membership, changes: Body<typeof conversations.updateMine>) {
  return ctx.ports.changeAvailability(ctx, { userIds: changes.sharing ? [membership.userId] : [] }, async (ctx) => {
    await updateMember(ctx.db, membership, withFlags(changes));
    announceConversation(ctx, membership.conversationId, [membership.userId]);
  });
}

/** Call it under the conversation's lock. */
export async function eraseConversation(ctx: Context, id: string): Promise<void> {
  const memberIds = await listMemberIds(ctx.db, id);
  announceMembers(ctx, id, memberIds);
  await announce(ctx, membersLeft, { groupId: id, leaverIds: memberIds, memberIds });
  for (const photoIds of inBatches(await listPhotoIds(ctx.db, id))) await deleteImages(ctx, photoIds);
  await deleteConversation(ctx.db, id);
  await withdraw(ctx, { topic: id });
}
