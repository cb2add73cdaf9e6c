import type { SharingLevel } from '#core/availability/sharing-level.ts';
import { suspensionSwitched } from '#server/features/accounts/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { on } from '#server/platform/facts.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { createToken } from '#server/platform/tokens.ts';
import type { Invite } from './access.ts';
import { refuseIfBlocked } from './block-access.ts';
import { announceFriendship, befriend } from './friendship-actions.ts';
import { findFriend, updateSide, updateSidesByReview } from './friendship-queries.ts';
import {
  deleteReceivedInvite,
  findInviteLink,
  listInvitesFrom,
  saveInviteLink,
  saveReceivedInvite,
} from './invite-queries.ts';
import { betweenPair, pairKeyOf } from './pair.ts';
import { announceRequestGone, newRequest, sendRequest } from './request-actions.ts';
import { findRequest, listPendingRequests } from './request-queries.ts';
import type { FriendshipRow, InviteLinkRow } from './rows.ts';

const lockOfLink = (userId: string) => `invite link ${userId}`;

async function makeInviteLink(
  ctx: Context,
  user: UserRow,
  sharing: SharingLevel | null = null,
): Promise<InviteLinkRow> {
  const link = { userId: user.id, token: createToken(), sharing };
  await saveInviteLink(ctx.db, link);
  return link;
}

export function ensureInviteLink(ctx: Context, user: UserRow): Promise<InviteLinkRow> {
  return inTransaction(
    ctx,
    lockOfLink(user.id),
    async (ctx) => (await findInviteLink(ctx.db, user.id)) ?? makeInviteLink(ctx, user),
  );
}

/** The new link keeps the level of the old one. */
export function resetInviteLink(ctx: Context, user: UserRow): Promise<InviteLinkRow> {
  return inTransaction(ctx, lockOfLink(user.id), async (ctx) => {
    publish(ctx, [user.id], 'account');
    return makeInviteLink(ctx, user, (await findInviteLink(ctx.db, user.id))?.sharing);
  });
}

/**
 * The first choice also settles the friends who came by the link before it, unless they were given a level of their own.
 * Nobody awaits review after that, so a later choice holds only for newcomers.
 */
export function chooseLinkLevel(ctx: Context, user: UserRow, sharing: SharingLevel): Promise<InviteLinkRow> {
  return inTransaction(ctx, lockOfLink(user.id), async (ctx) => {
    const link = { userId: user.id, token: (await ensureInviteLink(ctx, user)).token, sharing };
    await saveInviteLink(ctx.db, link);
    await ctx.ports.changeAvailability(ctx, { userIds: [user.id] }, (ctx) =>
      updateSidesByReview(ctx.db, { userId: user.id, awaitsReview: 1 }, { sharing, awaitsReview: 0 }),
    );
    publish(ctx, [user.id], 'account', 'friendships');
    return link;
  });
}

/** Reads under the link's lock, or someone who came during the first choice would be left awaiting review. */
function sideForNewcomer(ctx: Context, inviterId: string): Promise<Partial<FriendshipRow>> {
  return inTransaction(ctx, lockOfLink(inviterId), async (ctx) => {
    const sharing = (await findInviteLink(ctx.db, inviterId))?.sharing;
    // Links get forwarded, so the inviter shares less until they have chosen.
    return sharing ? { sharing } : { sharing: 'slots', awaitsReview: 1 };
  });
}

/** Remembers an opened invite link until it is answered. Opening my own link or a friend's does nothing. */
export function receiveInvite(ctx: Context, user: UserRow, inviter: UserRow, token?: string): Promise<void> {
  if (inviter.isSuspended) throw new ApiError('person_not_found', { field: 'userId' });
  return betweenPair(ctx, pairKeyOf(user.id, inviter.id), async (ctx) => {
    if (inviter.id === user.id || (await findFriend(ctx.db, user.id, inviter.id))) return;
    const invite = { userId: user.id, inviterId: inviter.id, token: token || null, createdAt: ctx.clock.now() };
    await saveReceivedInvite(ctx.db, invite);
    publish(ctx, [user.id], 'requests');
  });
}

/** The inviter has also sent a request, which this accepts. The level that they chose for their link still holds. */
async function acceptRequestByLink(ctx: Context, user: UserRow, inviter: Invite['inviter']) {
  const request = await sendRequest(ctx, user, inviter);
  const sharing = (await findInviteLink(ctx.db, inviter.id))?.sharing ?? undefined;
  await updateSide(ctx.db, { userId: inviter.id, friendId: user.id }, { sharing });
  return request;
}

export function acceptInvite(ctx: Context, user: UserRow, { inviter, isTrusted }: Invite) {
  return betweenPair(ctx, pairKeyOf(user.id, inviter.id), async (ctx) => {
    await refuseIfBlocked(ctx, user.id, inviter.id);
    await dismissInvite(ctx, user, inviter.id);
    const latest = await findRequest(ctx.db, { pairKey: pairKeyOf(user.id, inviter.id) });
    const hasAskedMe = latest?.status === 'pending' && latest.addresseeId === user.id;
    if (isTrusted && hasAskedMe) return acceptRequestByLink(ctx, user, inviter);
    if (!isTrusted || latest?.status === 'accepted') return sendRequest(ctx, user, inviter);
    const request = { ...newRequest(ctx, user.id, inviter.id), status: 'accepted' as const };
    await befriend(ctx, request, await sideForNewcomer(ctx, inviter.id));
    await announceRequestGone(ctx, request);
    await announceFriendship(ctx, user.id, inviter.id);
    return request;
  });
}

export async function dismissInvite(ctx: Context, user: UserRow, inviterId: string): Promise<void> {
  await deleteReceivedInvite(ctx.db, { userId: user.id, inviterId });
  publish(ctx, [user.id], 'requests');
}

/** A member's invitations and friend requests are hidden while they are suspended, and come back afterwards. */
export const showInvitesByStanding = on(suspensionSwitched, async (ctx, { userId: inviterId }) => {
  const invites = await listInvitesFrom(ctx.db, { inviterId });
  const asked = await listPendingRequests(ctx.db, inviterId, 'requesterId');
  publish(ctx, [...invites.map(({ userId }) => userId), ...asked.map(({ id }) => id)], 'requests');
});
