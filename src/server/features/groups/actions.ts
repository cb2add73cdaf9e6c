import { randomUUID } from 'node:crypto';
import type { groups } from '#contract/groups/groups.ts';
import { MAX_GROUP_MEMBERS } from '#contract/limits.ts';
import type { Body } from '#contract/route.ts';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import type { OwnFriends } from '#server/features/friends/access.ts';
import { notify } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { announce } from '#server/platform/facts.ts';
import { ApiError, InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { accessGroup, type Membership } from './access.ts';
import { groupRenamed, memberLeft, memberRemoved, membersAdded } from './facts.ts';
import { findConversation, findMembership, listMemberIds, updateConversation, updateMember } from './queries.ts';
import {
  announceConversation,
  announceMembers,
  dropMember,
  enrol,
  ensureConversation,
  eraseConversation,
  inConversation,
} from './roster-actions.ts';
import type { ConversationRow } from './rows.ts';

export const pathOfGroup = (id: string) => `/messages/group/${id}`;

export async function createGroup(
  ctx: Context,
  user: UserRow,
  friendIds: OwnFriends,
  details: { name: string; clientId?: string; isCorrection?: boolean },
) {
  if (friendIds.length === 0) throw InvalidInput.of('memberIds', 'not_a_friend');
  const origin = `group ${user.id} ${details.clientId ?? randomUUID()}`;
  const id = await ensureConversation(
    ctx,
    { kind: 'group', origin, name: details.name, creatorId: user.id },
    (ctx, group) => admit(ctx, group, user, [user.id, ...friendIds], []),
  );
  if (details.isCorrection) await correctGroup(ctx, await accessGroup(ctx, user, id), details.name, friendIds);
  return id;
}

/** The creator never learned that the group was made, changed the form, and sent it again. */
function correctGroup(ctx: Context, membership: Membership, name: string, friendIds: OwnFriends): Promise<void> {
  return inConversation(ctx, membership, async (ctx, by) => {
    const presentIds = await listMemberIds(ctx.db, by.conversationId);
    for (const id of presentIds) if (id !== by.userId && !friendIds.includes(id)) await removeMember(ctx, by, id);
    await renameGroup(ctx, by, { name });
    await addMembers(ctx, by, friendIds);
  });
}

async function admit(ctx: Context, group: ConversationRow, host: UserRow, newIds: string[], presentIds: string[]) {
  if (newIds.length + presentIds.length > MAX_GROUP_MEMBERS)
    throw new ApiError('group_full', { limit: MAX_GROUP_MEMBERS, field: 'memberIds' });
  await enrol(ctx, group, newIds);
  announceMembers(ctx, group.id, [...presentIds, ...newIds]);
  const news = { topic: group.id, actorId: host.id, detail: group.name ?? '', path: pathOfGroup(group.id) };
  await notify(ctx, newIds, { ...news, kind: 'group_joined' });
}

export function addMembers(ctx: Context, membership: Membership, friendIds: OwnFriends): Promise<void> {
  return inConversation(ctx, membership, async (ctx, by) => {
    const presentIds = await listMemberIds(ctx.db, by.conversationId);
    const userIds = friendIds.filter((id) => !presentIds.includes(id));
    if (userIds.length === 0) return;
    const group = orNotFound(await findConversation(ctx.db, { id: by.conversationId }));
    await admit(ctx, group, by.user, userIds, presentIds);
    await announce(ctx, membersAdded, { by, userIds });
  });
}

export function renameGroup(ctx: Context, membership: Membership, { name, seen }: Body<typeof groups.renameGroup>) {
  return inConversation(ctx, membership, async (ctx, by) => {
    const id = by.conversationId;
    const current = { name: (await findConversation(ctx.db, { id }))?.name };
    if (current.name === name) return;
    refuseIfChanged(seen, current);
    await updateConversation(ctx.db, id, { name });
    await announce(ctx, groupRenamed, { by, name });
    announceConversation(ctx, id, await listMemberIds(ctx.db, id));
  });
}

/** Sets how much of my availability is shown to the members who are not my friends. */
export function shareWithGroup(ctx: Context, membership: Membership, sharing: SharingLevel): Promise<void> {
  const change = { userIds: [membership.userId] };
  return ctx.ports.changeAvailability(ctx, change, (ctx) => updateMember(ctx.db, membership, { sharing }));
}

function refuseUnlessCreator({ userId, creatorId }: Membership): void {
  if (userId !== creatorId) throw new ApiError('creator_only');
}

export function removeMember(ctx: Context, membership: Membership, userId: string): Promise<void> {
  return inConversation(ctx, membership, async (ctx, by) => {
    if (userId === by.userId) {
      await announce(ctx, memberLeft, { by });
      return dropMember(ctx, by, userId);
    }
    refuseUnlessCreator(by);
    orNotFound(await findMembership(ctx, userId, by.conversationId));
    await dropMember(ctx, by, userId);
    await announce(ctx, memberRemoved, { by, userId });
  });
}

export function deleteGroup(ctx: Context, membership: Membership): Promise<void> {
  return inConversation(ctx, membership, (ctx, by) => {
    refuseUnlessCreator(by);
    return eraseConversation(ctx, by.conversationId);
  });
}
