import { dropKeptProfile, keepProfile } from '#server/features/accounts/kept-profile-actions.ts';
import type { PersonRow } from '#server/features/accounts/present.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { announce } from '#server/platform/facts.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessFriendship } from './access.ts';
import { deleteBlock, saveBlock } from './block-queries.ts';
import { personBlocked, personUnblocked } from './facts.ts';
import { unfriend } from './friendship-actions.ts';
import { deleteReceivedInvite, findRemoval } from './invite-queries.ts';
import { betweenPair, pairKeyOf } from './pair.ts';
import { announceRequestGone } from './request-actions.ts';
import { deleteRequest, findRequest } from './request-queries.ts';

/** A block is silent. To the blocked person it looks like an unfriending, or like a request that was taken back. */
export function block(ctx: Context, user: UserRow, { id: blockedId }: PersonRow): Promise<void> {
  if (blockedId === user.id) throw new ApiError('not_on_yourself');
  const pairKey = pairKeyOf(user.id, blockedId);
  return betweenPair(ctx, pairKey, async (ctx) => {
    await saveBlock(ctx.db, { userId: user.id, blockedId, createdAt: ctx.clock.now() });
    const request = await findRequest(ctx.db, { pairKey });
    if (request?.status === 'pending') await announceRequestGone(ctx, request);
    if (request?.status === 'accepted') await unfriend(ctx, await accessFriendship(ctx, user, blockedId));
    else await deleteRequest(ctx.db, { pairKey });
    await keepProfile(ctx, user.id, blockedId);
    await announce(ctx, personBlocked, { userIds: [user.id, blockedId] });
    await deleteReceivedInvite(ctx.db, { userId: user.id, inviterId: blockedId });
    await deleteReceivedInvite(ctx.db, { userId: blockedId, inviterId: user.id });
    await withdraw(ctx, { userId: user.id, actorId: blockedId });
    publish(ctx, [user.id], 'friendships');
  });
}

export function unblock(ctx: Context, user: UserRow, blockedId: string): Promise<void> {
  return betweenPair(ctx, pairKeyOf(user.id, blockedId), async (ctx) => {
    await deleteBlock(ctx.db, { userId: user.id, blockedId });
    const pair = [user.id, blockedId];
    // A former friend stays one, and keeps what they last saw. Anyone else is a stranger again.
    if (!(await findRemoval(ctx.db, { userId: pair, removedId: pair }))) await dropKeptProfile(ctx, user.id, blockedId);
    await announce(ctx, personUnblocked, { userIds: [user.id, blockedId] });
    publish(ctx, [user.id], 'friendships');
  });
}
