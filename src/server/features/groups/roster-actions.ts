import { randomUUID } from 'node:crypto';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { nameChanged } from '#server/features/accounts/facts.ts';
import { showNewName } from '#server/features/accounts/kept-profile-actions.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { announce, on } from '#server/platform/facts.ts';
import { deleteImages } from '#server/platform/images/store.ts';
import { emit, publish } from '#server/platform/realtime/emit.ts';
import { accessConversation, type Membership } from './access.ts';
import { conversationErased, groupInherited, membershipsEnded } from './facts.ts';
import {
  deleteMember,
  deleteMembers,
  findByOrigin,
  findConversation,
  findHeirId,
  forgetLinkMaker,
  insertConversation,
  insertMembers,
  listFellowMemberIds,
  listMemberIds,
  updateConversation,
} from './queries.ts';
import { announceToWaiting, dropRequestsAcrossBlocks, refuseRequests } from './request-actions.ts';
import type { ConversationRow, MemberRow } from './rows.ts';

// A roster is who belongs to a conversation, of any kind. These actions check no permission: their callers do.

const BLANK = {
  name: null,
  eventId: null,
  emoji: null,
  cover: null,
  photoId: null,
  linkToken: null,
  linkMakerId: null,
  needsApproval: 0,
} as const;

export const lockOf = (conversationId: string) => `conversation ${conversationId}`;

/** Runs `work` under the conversation's lock. The membership is read again, as it may have changed during the wait. */
export function inConversation<T>(
  ctx: Context,
  { user, conversationId }: Membership,
  work: (ctx: Context, membership: Membership) => Promise<T>,
) {
  return inTransaction(ctx, lockOf(conversationId), async (ctx) =>
    work(ctx, await accessConversation(ctx, user, conversationId)),
  );
}

export function announceConversation(ctx: Context, conversationId: string, userIds: string[]): void {
  emit(ctx, userIds, 'refresh_conversations', { conversationId });
}

/** Who is in a group also decides whose availability and ideas its members see. */
export function announceMembers(ctx: Context, conversationId: string, userIds: string[]): void {
  announceConversation(ctx, conversationId, userIds);
  publish(ctx, userIds, { kind: 'group', id: conversationId });
}

/** Gives the id of the conversation with this origin, and makes it if there is none. Only then does `onFounded` run. */
export function ensureConversation(
  ctx: Context,
  founding: Pick<ConversationRow, 'kind' | 'origin'> & Partial<ConversationRow>,
  onFounded: (ctx: Context, conversation: ConversationRow) => Promise<void>,
) {
  return inTransaction(ctx, `origin ${founding.origin}`, async (ctx) => {
    const existing = await findByOrigin(ctx.db, founding);
    if (existing) return existing.id;
    const counters = { seq: 0, rev: 0, activeAt: ctx.clock.now(), changedAt: 0 };
    const conversation = { id: randomUUID(), ...BLANK, creatorId: null, ...founding, ...counters };
    await insertConversation(ctx.db, conversation);
    await onFounded(ctx, conversation);
    return conversation.id;
  });
}

/** New members share no availability, and see no earlier message. */
export async function enrol(ctx: Context, { id, kind, seq }: ConversationRow, userIds: string[]): Promise<void> {
  const place = { conversationId: id, joinedAfter: seq, deliveredSeq: seq, readSeq: seq, shownReadSeq: seq };
  const members = userIds.map((userId): MemberRow => {
    const friendId = (kind === 'direct' && userIds.find((other) => other !== userId)) || null;
    return {
      ...place,
      userId,
      friendId,
      isMuted: 0,
      mutesMentions: 0,
      mentionSeenSeq: 0,
      isOrganiser: 0,
      sharing: 'nothing',
      hasChosenSharing: 0,
      joinedAt: ctx.clock.now(),
    };
  });
  await insertMembers(ctx.db, members);
}

/** For a conversation that follows something else, such as a plan. It is erased when `userIds` is empty. */
export async function alignRoster(ctx: Context, origin: string, name: string, userIds: string[]): Promise<void> {
  const id = (await findByOrigin(ctx.db, { origin }))?.id;
  if (!id) return;
  await inTransaction(ctx, lockOf(id), async (ctx) => {
    // It may have been erased during the wait for its lock.
    const conversation = await findByOrigin(ctx.db, { origin });
    if (!conversation) return;
    if (userIds.length === 0) return eraseConversation(ctx, id);
    const presentIds = await listMemberIds(ctx.db, id);
    const arriving = userIds.filter((userId) => !presentIds.includes(userId));
    const leaving = presentIds.filter((userId) => !userIds.includes(userId));
    await enrol(ctx, conversation, arriving);
    for (const userId of leaving) await deleteMember(ctx.db, { conversationId: id, userId });
    if (name !== conversation.name) await updateConversation(ctx.db, id, { name });
    if (name !== conversation.name || arriving.length + leaving.length > 0)
      announceMembers(ctx, id, [...presentIds, ...arriving]);
  });
}

/**
 * If the creator goes, the role passes to an heir. If the last member goes, the conversation is erased. The caller must
 * hold the conversation's lock.
 */
export async function dropMember(
  ctx: Context,
  { conversationId, creatorId }: Pick<Membership, 'conversationId' | 'creatorId'>,
  userId: string,
): Promise<void> {
  const memberIds = await listMemberIds(ctx.db, conversationId);
  announceMembers(ctx, conversationId, memberIds);
  await deleteMember(ctx.db, { conversationId, userId });
  await withdraw(ctx, { userId, topic: conversationId });
  await announce(ctx, membershipsEnded, { conversationId, leaverIds: [userId], memberIds });
  const heirId = await findHeirId(ctx.db, conversationId);
  if (!heirId) return eraseConversation(ctx, conversationId);
  if (userId === creatorId) {
    await updateConversation(ctx.db, conversationId, { creatorId: heirId });
    await dropRequestsAcrossBlocks(ctx, conversationId, heirId);
    const heir = await accessAnyAccount(ctx, 'id', heirId);
    await announce(ctx, groupInherited, { by: await accessConversation(ctx, heir, conversationId) });
  }
  await forgetLinkMaker(ctx.db, { id: conversationId, linkMakerId: userId }, { linkMakerId: null });
  await announceToWaiting(ctx, conversationId);
}

/**
 * Leaves a row with no name and no members, which nobody can reach. Chat deletes that row after its messages, which
 * may be too many for one transaction. The caller must hold the conversation's lock.
 */
export async function eraseConversation(ctx: Context, conversationId: string): Promise<void> {
  const memberIds = await listMemberIds(ctx.db, conversationId);
  announceMembers(ctx, conversationId, memberIds);
  await announce(ctx, membershipsEnded, { conversationId, leaverIds: memberIds, memberIds });
  await deleteMembers(ctx.db, { conversationId });
  const conversation = await findConversation(ctx.db, { id: conversationId });
  if (conversation) await refuseRequests(ctx, conversation);
  await updateConversation(ctx.db, conversationId, { ...BLANK, origin: conversationId });
  await deleteImages(ctx, [conversation?.photoId ?? null]);
  await announce(ctx, conversationErased, { conversationId });
  await withdraw(ctx, { topic: conversationId });
}

export const showNameToMembers = on(nameChanged, async (ctx, { userId }) =>
  showNewName(ctx, userId, await listFellowMemberIds(ctx.db, userId)),
);
