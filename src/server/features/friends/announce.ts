import { accessPerson } from '#server/features/accounts/access.ts';
import { firstNameOf, type PersonRow } from '#server/features/accounts/present.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { announce } from '#server/platform/facts.ts';
import { emit, publish } from '#server/platform/realtime/emit.ts';
import { friendshipBegan } from './facts.ts';
import { pairKeyOf } from './pair.ts';
import type { FriendRequestRow } from './rows.ts';

export async function announceRequest(ctx: Context, request: FriendRequestRow, requester: PersonRow): Promise<void> {
  const { id, pairKey, requesterId, addresseeId } = request;
  emit(ctx, [addresseeId], 'friend_request', {
    id,
    requester: { id: requesterId, firstName: firstNameOf(requester) },
  });
  publish(ctx, [requesterId], 'requests');
  await notify(ctx, [addresseeId], { kind: 'friend_request', topic: pairKey, actorId: requesterId, path: '/friends' });
}

/** The request was answered or taken back, so its notification goes. */
export async function announceRequestGone(ctx: Context, { pairKey, requesterId, addresseeId }: FriendRequestRow) {
  publish(ctx, [requesterId, addresseeId], 'requests');
  await withdraw(ctx, { kind: 'friend_request', topic: pairKey });
}

export async function announceAnswer(ctx: Context, request: FriendRequestRow): Promise<void> {
  const { id, status, requesterId, addresseeId } = request;
  const firstName = firstNameOf(await accessPerson(ctx, { userId: addresseeId }));
  emit(ctx, [requesterId], 'friend_request_response', { id, status, addressee: { id: addresseeId, firstName } });
  await announceRequestGone(ctx, request);
}

/** `actorId` is the one whose action made them friends, so only the other is notified. */
export async function announceFriendship(ctx: Context, actorId: string, otherId: string): Promise<void> {
  const topic = pairKeyOf(actorId, otherId);
  await notify(ctx, [otherId], { kind: 'friend_added', topic, actorId, path: `/friend/${actorId}` });
  publish(ctx, [actorId, otherId], 'friendships');
  await announce(ctx, friendshipBegan, { userIds: [actorId, otherId] });
}

/** Neither person is notified of a parting, but each loses the notifications about the other. */
export async function announceParting(ctx: Context, oneId: string, otherId: string): Promise<void> {
  await withdraw(ctx, { topic: pairKeyOf(oneId, otherId) });
  await withdraw(ctx, { kind: 'availability_update', userId: oneId, actorId: otherId });
  await withdraw(ctx, { kind: 'availability_update', userId: otherId, actorId: oneId });
  publish(ctx, [oneId, otherId], 'friendships');
}
