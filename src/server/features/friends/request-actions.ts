import { randomUUID } from 'node:crypto';
import { accessAnyAccount, accessPerson } from '#server/features/accounts/access.ts';
import { oneAsSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import { renewKeptProfiles } from '#server/features/accounts/kept-profile-actions.ts';
import { firstNameOf, type PersonRow } from '#server/features/accounts/present.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { emit, publish } from '#server/platform/realtime/emit.ts';
import type { IncomingRequest, OutgoingRequest } from './access.ts';
import { refuseIfBlocked } from './block-access.ts';
import { announceFriendship, befriend } from './friendship-actions.ts';
import { betweenPair, pairKeyOf } from './pair.ts';
import { deleteRequest, findRequest, saveRequest } from './request-queries.ts';
import type { FriendRequestRow } from './rows.ts';

/** Asking again changes nothing, and asking someone who has asked me accepts their request. */
export function sendRequest(ctx: Context, user: UserRow, addressee: PersonRow, clientId?: string) {
  if (addressee.id === user.id) throw new ApiError('own_friend_request', { field: 'username' });
  const pairKey = pairKeyOf(user.id, addressee.id);
  return betweenPair(ctx, pairKey, async (ctx): Promise<FriendRequestRow> => {
    await refuseIfBlocked(ctx, user.id, addressee.id);
    const latest = await findRequest(ctx.db, { pairKey });
    if (latest?.status === 'pending' && latest.addresseeId === user.id) return answer(ctx, latest, 'accepted');
    const isRetry = latest?.requesterId === user.id && latest.clientId === clientId;
    if (latest && (latest.status !== 'declined' || isRetry)) return latest;
    const request = newRequest(ctx, user.id, addressee.id, clientId);
    await saveRequest(ctx.db, request);
    // Whoever asks shows who they are now, also to a former friend.
    publish(ctx, await renewKeptProfiles(ctx, user.id, [addressee.id]), { kind: 'profile', id: user.id });
    const requester = { id: user.id, firstName: firstNameOf(user) };
    emit(ctx, [addressee.id], 'friend_request', { id: request.id, requester });
    publish(ctx, [user.id], 'requests');
    await notify(ctx, [addressee.id], { kind: 'friend_request', topic: pairKey, actorId: user.id, path: '/friends' });
    return request;
  });
}

export function newRequest(
  ctx: Context,
  requesterId: string,
  addresseeId: string,
  clientId?: string,
): FriendRequestRow {
  const pair = { pairKey: pairKeyOf(requesterId, addresseeId), requesterId, addresseeId };
  return { ...pair, id: randomUUID(), status: 'pending', clientId: clientId ?? null, createdAt: ctx.clock.now() };
}

type Answer = 'accepted' | 'declined';

export function answerRequest(ctx: Context, { id, pairKey }: IncomingRequest, status: Answer) {
  return betweenPair(ctx, pairKey, async (ctx): Promise<FriendRequestRow> => {
    const request = orNotFound(await findRequest(ctx.db, { id }));
    if (request.status === status) return request;
    if (request.status !== 'pending') throw new ApiError('request_already_answered');
    return answer(ctx, request, status);
  });
}

async function answer(ctx: Context, request: FriendRequestRow, status: Answer): Promise<FriendRequestRow> {
  const { id, requesterId, addresseeId } = request;
  if (status === 'accepted' && (await accessAnyAccount(ctx, 'id', requesterId)).isSuspended)
    throw new ApiError('person_not_found');
  await (status === 'accepted' ? befriend(ctx, request) : saveRequest(ctx.db, { ...request, status }));
  const firstName = firstNameOf(await oneAsSeenBy(ctx, requesterId, await accessPerson(ctx, { userId: addresseeId })));
  emit(ctx, [requesterId], 'friend_request_response', { id, status, addressee: { id: addresseeId, firstName } });
  await announceRequestGone(ctx, request);
  if (status === 'accepted') await announceFriendship(ctx, addresseeId, requesterId);
  return { ...request, status };
}

export function cancelRequest(ctx: Context, { id, pairKey }: OutgoingRequest): Promise<void> {
  return betweenPair(ctx, pairKey, async (ctx) => {
    const request = orNotFound(await findRequest(ctx.db, { id }));
    if (request.status === 'accepted') throw new ApiError('request_already_answered');
    await deleteRequest(ctx.db, { pairKey });
    await announceRequestGone(ctx, request);
  });
}

/** The request was answered or taken back, so its notification goes. */
export async function announceRequestGone(ctx: Context, { pairKey, requesterId, addresseeId }: FriendRequestRow) {
  publish(ctx, [requesterId, addresseeId], 'requests');
  await withdraw(ctx, { kind: 'friend_request', topic: pairKey });
}
