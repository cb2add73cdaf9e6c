import { randomUUID } from 'node:crypto';
import type { groups } from '#contract/groups/groups.ts';
import { MAX_GROUP_MEMBERS } from '#contract/limits.ts';
import type { Body } from '#contract/route.ts';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import { accessFriendIds, type OwnFriends } from '#server/features/friends/access.ts';
import { notify, renameInNews, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { announce, on } from '#server/platform/facts.ts';
import { ApiError, InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { createToken } from '#server/platform/tokens.ts';
import { accessGroup, findGroupName, isOrganising, type Membership } from './access.ts';
import { groupInherited, groupRenamed, memberLeft, memberRemoved, membersAdded } from './facts.ts';
import { deleteRemovals, saveRemoval } from './link-queries.ts';
import {
  findConversation,
  findMembership,
  forgetLinkMaker,
  listMemberIds,
  updateConversation,
  updateMember,
} from './queries.ts';
import { announceToWaiting, dropRequests, dropRequestsAcrossBlocks } from './request-actions.ts';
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
  details: { name: string; withLink?: boolean; clientId?: string; isCorrection?: boolean },
) {
  if (friendIds.length === 0 && !details.withLink) throw InvalidInput.of('memberIds', 'not_a_friend');
  const origin = `group ${user.id} ${details.clientId ?? randomUUID()}`;
  const link = details.withLink ? { linkToken: createToken(), linkMakerId: user.id } : {};
  const id = await ensureConversation(
    ctx,
    { kind: 'group', origin, name: details.name, creatorId: user.id, ...link },
    (ctx, group) => admit(ctx, group, user, [user.id, ...friendIds], []),
  );
  if (details.isCorrection) await correctGroup(ctx, await accessGroup(ctx, user, id), friendIds, details.name);
  return id;
}

/** The creator never learned that the group was made, changed the form, and sent it again. */
function correctGroup(ctx: Context, membership: Membership, friendIds: OwnFriends, name: string) {
  return inConversation(ctx, membership, async (ctx, by) => {
    const { conversationId } = by;
    const presentIds = await listMemberIds(ctx.db, conversationId);
    // The form lists only friends. Anyone else has come by the link since, or was added by a member.
    const listedIds = await accessFriendIds(ctx, by.userId);
    const untickedIds = presentIds.filter((id) => listedIds.includes(id) && !friendIds.includes(id));
    for (const id of untickedIds) await removeMember(ctx, by, id);
    // They were only unticked in a form, so a link stays open to them.
    await deleteRemovals(ctx.db, { conversationId, userId: untickedIds });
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
    await deleteRemovals(ctx.db, { conversationId: group.id, userId: userIds });
    await dropRequests(ctx, group.id, userIds);
    await announceToWaiting(ctx, group.id);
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
    await renameInNews(ctx, { topic: [id] }, name);
    await announce(ctx, groupRenamed, { by, name });
    announceConversation(ctx, id, await listMemberIds(ctx.db, id));
    await announceToWaiting(ctx, id);
  });
}

/** Sets how much of my availability is shown to the members who are not my friends. */
export function shareWithGroup(ctx: Context, membership: Membership, sharing: SharingLevel): Promise<void> {
  const change = { userIds: [membership.userId] };
  return ctx.ports.changeAvailability(ctx, change, (ctx) =>
    updateMember(ctx.db, membership, { sharing, hasChosenSharing: 1 }),
  );
}

function refuseUnlessCreator({ userId, creatorId }: Membership): void {
  if (userId !== creatorId) throw new ApiError('creator_only');
}

/** The code is older than organisers, and scripts rely on it. */
export function refuseUnlessOrganiser(membership: Membership): void {
  if (!isOrganising(membership)) throw new ApiError('creator_only', { wording: 'organisers_only' });
}

export function setRole(ctx: Context, membership: Membership, userId: string, isOrganiser: boolean): Promise<void> {
  return inConversation(ctx, membership, async (ctx, by) => {
    const { conversationId: id } = by;
    if (isOrganiser || userId !== by.userId) refuseUnlessCreator(by);
    const member = orNotFound(await findMembership(ctx, userId, id));
    if (userId === by.creatorId || member.isOrganiser === toFlag(isOrganiser)) return;
    await updateMember(ctx.db, { conversationId: id, userId }, { isOrganiser: toFlag(isOrganiser) });
    announceConversation(ctx, id, await listMemberIds(ctx.db, id));
    if (!isOrganiser) {
      // The link passes to the creator. Otherwise a plain member's block, or their suspension, would keep people out.
      await forgetLinkMaker(ctx.db, { id, linkMakerId: userId }, { linkMakerId: null });
      await announceToWaiting(ctx, id);
      return withdraw(ctx, { userId, topic: id, kind: ['group_organiser', 'join_request'] });
    }
    await dropRequestsAcrossBlocks(ctx, id, userId);
    const news = { topic: id, actorId: by.userId, detail: await findGroupName(ctx, id), path: pathOfGroup(id) };
    await notify(ctx, [userId], { ...news, kind: 'group_organiser' });
  });
}

/** An organiser removes plain members. Only the creator removes an organiser. */
export function removeMember(ctx: Context, membership: Membership, userId: string): Promise<void> {
  return inConversation(ctx, membership, async (ctx, by) => {
    if (userId === by.userId) {
      await announce(ctx, memberLeft, { by });
      return dropMember(ctx, by, userId);
    }
    refuseUnlessOrganiser(by);
    const member = orNotFound(await findMembership(ctx, userId, by.conversationId));
    if (isOrganising({ ...member, userId })) refuseUnlessCreator(by);
    await saveRemoval(ctx.db, { conversationId: by.conversationId, userId });
    await dropMember(ctx, by, userId);
    await announce(ctx, memberRemoved, { by, userId });
  });
}

export const tellHeir = on(groupInherited, async (ctx, { by: { conversationId: id, userId } }) => {
  const news = { topic: id, detail: await findGroupName(ctx, id), path: pathOfGroup(id) };
  await notify(ctx, [userId], { ...news, kind: 'group_inherited' });
});

export function deleteGroup(ctx: Context, membership: Membership): Promise<void> {
  return inConversation(ctx, membership, (ctx, by) => {
    refuseUnlessCreator(by);
    return eraseConversation(ctx, by.conversationId);
  });
}
