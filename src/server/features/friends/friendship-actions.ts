import type { friends } from '#contract/friends/friends.ts';
import type { Body } from '#contract/route.ts';
import { nameChanged, profileChanged } from '#server/features/accounts/facts.ts';
import {
  dropKeptProfile,
  keepProfile,
  showNewName,
  showNewNameUnlessKept,
} from '#server/features/accounts/kept-profile-actions.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { takeStep } from '#server/platform/db/steps.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { announce, on } from '#server/platform/facts.ts';
import { InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessFriendIds, accessFriendships, type Friendship } from './access.ts';
import { friendshipBegan, friendshipEnded } from './facts.ts';
import { deleteFriendship, findFriend, insertFriendship, updateSide } from './friendship-queries.ts';
import { deleteHiding, findHiding } from './hiding-queries.ts';
import { deleteReceivedInvite, saveRemoval } from './invite-queries.ts';
import { betweenPair, pairKeyOf } from './pair.ts';
import { deleteRequest, listAcquaintanceIds, listPendingRequests, saveRequest } from './request-queries.ts';
import type { FriendRequestRow, FriendshipRow } from './rows.ts';

type Changes = Body<typeof friends.update>;

/** The caller must hold the lock on this pair of people. Two people are friends exactly while their request is `accepted`. */
export async function befriend(ctx: Context, request: FriendRequestRow, addresseeSide: Partial<FriendshipRow> = {}) {
  const { requesterId, addresseeId } = request;
  const side = {
    label: 'friend',
    customLabel: null,
    sharing: 'exact',
    awaitsReview: 0,
    createdAt: ctx.clock.now(),
  } as const;
  await insertFriendship(ctx.db, [
    { ...side, userId: requesterId, friendId: addresseeId },
    { ...side, userId: addresseeId, friendId: requesterId, ...addresseeSide },
  ]);
  await keepHiding(ctx, requesterId, addresseeId);
  await keepHiding(ctx, addresseeId, requesterId);
  await deleteReceivedInvite(ctx.db, { userId: requesterId, inviterId: addresseeId });
  await deleteReceivedInvite(ctx.db, { userId: addresseeId, inviterId: requesterId });
  await saveRequest(ctx.db, { ...request, status: 'accepted' });
  await dropKeptProfile(ctx, requesterId, addresseeId);
  await dropKeptProfile(ctx, addresseeId, requesterId);
}

/** A new friend from whom I was hiding starts at `nothing`, or my invite link would be a way round it. */
async function keepHiding(ctx: Context, userId: string, friendId: string): Promise<void> {
  const hiding = await findHiding(ctx.db, { userId, viewerId: friendId });
  if (!hiding) return;
  await updateSide(ctx.db, { userId, friendId }, { sharing: 'nothing', awaitsReview: 0 });
  await deleteHiding(ctx.db, hiding);
}

/** `actorId` is the one whose action made them friends, so only the other is notified. */
export async function announceFriendship(ctx: Context, actorId: string, otherId: string): Promise<void> {
  const topic = pairKeyOf(actorId, otherId);
  await notify(ctx, [otherId], { kind: 'friend_added', topic, actorId, path: `/friend/${actorId}` });
  publish(ctx, [actorId, otherId], 'friendships');
  await announce(ctx, friendshipBegan, { userIds: [actorId, otherId] });
}

export async function updateFriendship(ctx: Context, friendship: Friendship, changes: Changes): Promise<Friendship> {
  const reviewed = changes.sharing && ({ sharing: changes.sharing, awaitsReview: 0 } as const);
  const changed = { ...relabel(friendship, changes), ...reviewed };
  await ctx.ports.changeAvailability(
    ctx,
    { userIds: reviewed || changes.seen ? [friendship.userId] : [] },
    async (ctx) => {
      if (changes.seen) {
        const { label, customLabel } = orNotFound(await findFriend(ctx.db, friendship.userId, friendship.friendId));
        refuseIfChanged(changes.seen, { customLabel: label === 'custom' ? customLabel : null });
      }
      await updateSide(ctx.db, friendship, changed);
      publish(ctx, [friendship.userId], { kind: 'friend', id: friendship.friendId });
    },
  );
  return { ...friendship, ...changed };
}

/** Sending only `customLabel` also selects the custom label. Sending it empty goes back from custom to "friend". */
function relabel(current: FriendshipRow, { label, customLabel }: Changes): Partial<FriendshipRow> {
  if (label && label !== 'custom') return { label, customLabel: customLabel || null };
  const text = customLabel === undefined && label ? current.customLabel : customLabel;
  if (text) return { label: 'custom', customLabel: text };
  if (label) throw InvalidInput.of('customLabel', 'custom_label_missing');
  if (customLabel === undefined) return {};
  return { label: current.label === 'custom' ? 'friend' : current.label, customLabel: null };
}

export function unfriend(ctx: Context, friendship: Friendship): Promise<void> {
  const { userId, friendId } = friendship;
  const pairKey = pairKeyOf(userId, friendId);
  return betweenPair(ctx, pairKey, async (ctx) => {
    await deleteFriendship(ctx.db, friendship);
    await deleteRequest(ctx.db, { pairKey });
    // A removal stops a former friend from seeing availability through a shared group. It is saved both ways, or Ben could
    // unfriend Ana to get round the level that she set for him. It is saved at every level, or what he sees next would tell
    // him that she had limited him.
    await saveRemoval(ctx.db, { userId, removedId: friendId });
    await saveRemoval(ctx.db, { userId: friendId, removedId: userId });
    // This is done at every parting, and both ways, so that a name that stays the same is no sign of a block.
    await keepProfile(ctx, userId, friendId);
    await keepProfile(ctx, friendId, userId);
    await announce(ctx, friendshipEnded, { userIds: [userId, friendId] });
    // Neither person is notified of a parting, but each loses the notifications about the other.
    await withdraw(ctx, { topic: pairKey });
    await withdraw(ctx, { kind: 'availability_update', userId, actorId: friendId });
    await withdraw(ctx, { kind: 'availability_update', userId: friendId, actorId: userId });
    publish(ctx, [userId, friendId], 'friendships');
  });
}

export const friendListeners = [
  on(profileChanged, async (ctx, { userId: id }) =>
    publish(ctx, await accessFriendIds(ctx, id), { kind: 'profile', id }),
  ),
  on(nameChanged, async (ctx, { userId }) => {
    const asked = await listPendingRequests(ctx.db, userId, 'requesterId');
    await showNewName(
      ctx,
      userId,
      asked.map(({ id }) => id),
    );
    await showNewNameUnlessKept(ctx, userId, await listAcquaintanceIds(ctx.db, userId));
  }),
];

export async function leaveFriends(ctx: Context, user: UserRow): Promise<void> {
  for (const friendship of await accessFriendships(ctx, user)) await takeStep(ctx, (ctx) => unfriend(ctx, friendship));
}
