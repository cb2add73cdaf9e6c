import { randomUUID } from 'node:crypto';
import { MAX_GROUP_MEMBERS } from '#contract/limits.ts';
import type { OwnFriends } from '#server/features/friends/access.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { announce } from '#server/platform/facts.ts';
import { ApiError, InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import type { Membership } from './access.ts';
import { appendMessage } from './append.ts';
import { announceConversation, announceMembers } from './broadcast.ts';
import { ensureConversation, eraseConversation, newMember } from './conversation-actions.ts';
import { findConversation, updateConversation } from './conversation-queries.ts';
import { membersLeft } from './facts.ts';
import { inConversation } from './lock.ts';
import { deleteMember, findMember, insertMembers, listMemberIds, listMembers } from './member-queries.ts';
import { pathOfConversation } from './push.ts';
import type { ConversationRow } from './rows.ts';

export function createGroup(
  ctx: Context,
  user: UserRow,
  friendIds: OwnFriends,
  details: { name: string; clientId?: string },
) {
  if (friendIds.length === 0) throw InvalidInput.of('memberIds', 'not_a_friend');
  const origin = `group ${user.id} ${details.clientId ?? randomUUID()}`;
  return ensureConversation(ctx, { kind: 'group', origin, name: details.name, creatorId: user.id }, (ctx, group) =>
    admit(ctx, group, user, [user.id, ...friendIds], []),
  );
}

async function admit(ctx: Context, group: ConversationRow, host: UserRow, newIds: string[], presentIds: string[]) {
  if (newIds.length + presentIds.length > MAX_GROUP_MEMBERS)
    throw new ApiError('group_full', { limit: MAX_GROUP_MEMBERS, field: 'memberIds' });
  await insertMembers(
    ctx.db,
    newIds.map((userId) => newMember(ctx, group, userId)),
  );
  announceMembers(ctx, group.id, [...presentIds, ...newIds]);
  const news = { topic: group.id, actorId: host.id, detail: group.name ?? '', path: pathOfConversation(group) };
  await notify(ctx, newIds, { ...news, kind: 'group_joined' });
}

export function addMembers(ctx: Context, membership: Membership, friendIds: OwnFriends): Promise<void> {
  return inConversation(ctx, membership, async (ctx, membership) => {
    const presentIds = await listMemberIds(ctx.db, membership.conversationId);
    const userIds = friendIds.filter((id) => !presentIds.includes(id));
    if (userIds.length === 0) return;
    const group = orNotFound(await findConversation(ctx.db, { id: membership.conversationId }));
    await admit(ctx, group, membership.user, userIds, presentIds);
    await appendMessage(ctx, { membership, content: '', notice: { type: 'added', userIds } });
  });
}

export function renameGroup(ctx: Context, membership: Membership, name: string): Promise<void> {
  return inConversation(ctx, membership, async (ctx, membership) => {
    const id = membership.conversationId;
    if ((await findConversation(ctx.db, { id }))?.name === name) return;
    await updateConversation(ctx.db, id, { name });
    await appendMessage(ctx, { membership, content: name, notice: { type: 'renamed', userIds: [] } });
    announceConversation(ctx, id, await listMemberIds(ctx.db, id));
  });
}

function refuseUnlessCreator({ userId, creatorId }: Membership): void {
  if (userId !== creatorId) throw new ApiError('creator_only');
}

export function removeMember(ctx: Context, membership: Membership, userId: string): Promise<void> {
  return inConversation(ctx, membership, async (ctx, membership) => {
    if (userId === membership.userId) {
      await appendMessage(ctx, { membership, content: '', notice: { type: 'left', userIds: [] } });
      return dropMember(ctx, membership, userId);
    }
    refuseUnlessCreator(membership);
    orNotFound(await findMember(ctx.db, { ...membership, userId }));
    await dropMember(ctx, membership, userId);
    await appendMessage(ctx, { membership, content: '', notice: { type: 'removed', userIds: [userId] } });
  });
}

/** The creator's role passes to the longest member, and a group goes with its last. */
export async function dropMember(
  ctx: Context,
  { conversationId, creatorId }: Pick<Membership, 'conversationId' | 'creatorId'>,
  userId: string,
): Promise<void> {
  const memberIds = await listMemberIds(ctx.db, conversationId);
  announceMembers(ctx, conversationId, memberIds);
  await deleteMember(ctx.db, { conversationId, userId });
  await withdraw(ctx, { userId, topic: conversationId });
  await announce(ctx, membersLeft, { groupId: conversationId, leaverIds: [userId], memberIds });
  const [heir] = await listMembers(ctx.db, conversationId);
  if (!heir) await eraseConversation(ctx, conversationId);
  else if (userId === creatorId) await updateConversation(ctx.db, conversationId, { creatorId: heir.id });
}

export function deleteGroup(ctx: Context, membership: Membership): Promise<void> {
  return inConversation(ctx, membership, (ctx, membership) => {
    refuseUnlessCreator(membership);
    return eraseConversation(ctx, membership.conversationId);
  });
}
