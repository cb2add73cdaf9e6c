import type { SharingLevel } from '#core/availability/sharing-level.ts';
import { asSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import type { PersonRow } from '#server/features/accounts/present.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { InvalidInput, orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { isSameToken } from '#server/platform/tokens.ts';
import { findFriend, listFriendGrants, listFriends } from './friendship-queries.ts';
import { listHidings } from './hiding-queries.ts';
import { findInviteLink, listReceivedInvites } from './invite-queries.ts';
import { findRequest } from './request-queries.ts';
import type { FriendRequestRow, FriendshipRow } from './rows.ts';

/** The caller's own side of a friendship, joined with the friend's profile. */
export type Friendship = Proof<
  'Friendship',
  FriendshipRow & PersonRow & Pick<UserRow, 'city' | 'country' | 'email' | 'showsEmail'>
>;
export type IncomingRequest = Proof<'IncomingRequest', FriendRequestRow>;
export type OutgoingRequest = Proof<'OutgoingRequest', FriendRequestRow>;
export type Invite = Proof<'Invite', { inviter: PersonRow; isTrusted: boolean }>;

export async function accessFriendship(ctx: Context, user: UserRow, friendId: string): Promise<Friendship> {
  return proven(orNotFound(await findFriend(ctx.db, user.id, friendId)));
}

export async function accessFriendships(ctx: Context, user: UserRow): Promise<Friendship[]> {
  const friends = await listFriends(ctx.db, user.id);
  return friends.sort((a, b) => ((a.searchKey ?? '') < (b.searchKey ?? '') ? -1 : 1)).map((friend) => proven(friend));
}

/** What an owner has chosen to let a viewer see. */
export interface Grant {
  ownerId: string;
  viewerId: string;
  sharing: SharingLevel;
}

export type GrantScope = { viewerId: string; ownerIds?: string[] } | { viewerId?: string; ownerIds: string[] };

export function accessFriendGrants(ctx: Context, scope: GrantScope): Promise<Grant[]> {
  return listFriendGrants(ctx.db, scope);
}

/** The owners who hide from one viewer what they share with a group. */
export function accessHidings(ctx: Context, scope: GrantScope): Promise<Omit<Grant, 'sharing'>[]> {
  return listHidings(ctx.db, scope);
}

export async function accessFriendIds(ctx: Context, userId: string): Promise<string[]> {
  return (await listFriendGrants(ctx.db, { ownerIds: [userId] })).map(({ viewerId }) => viewerId);
}

export type OwnFriends = Proof<'OwnFriends', string[]>;

/** Checks that everyone chosen in a form is a friend of the caller. The caller's own id is left out. */
export async function accessChosenFriends(
  ctx: Context,
  user: UserRow,
  ids: string[],
  field: string,
): Promise<OwnFriends> {
  const friendIds = new Set(await accessFriendIds(ctx, user.id));
  const chosen = [...new Set(ids)].filter((id) => id !== user.id);
  if (!chosen.every((id) => friendIds.has(id))) throw InvalidInput.of(field, 'not_a_friend');
  return proven(chosen);
}

export async function accessIncomingRequest(ctx: Context, user: UserRow, id: string): Promise<IncomingRequest> {
  return proven(orNotFound(await findRequest(ctx.db, { id, addresseeId: user.id })));
}

export async function accessOutgoingRequest(ctx: Context, user: UserRow, id: string): Promise<OutgoingRequest> {
  return proven(orNotFound(await findRequest(ctx.db, { id, requesterId: user.id })));
}

/** For a visitor, the token is the only proof that they were invited. */
export async function findInviter(ctx: Context, inviterId: string, token = ''): Promise<PersonRow | undefined> {
  const link = await findInviteLink(ctx.db, inviterId);
  return link && !link.isSuspended && isSameToken(link.token, token) ? link : undefined;
}

export async function isInvitation(ctx: Context, inviterId: string, token: string): Promise<boolean> {
  return (await findInviter(ctx, inviterId, token)) !== undefined;
}

/** The token is checked at each use, so that resetting a link also cancels it for people who have already opened it. */
export async function accessInvites(ctx: Context, user: UserRow): Promise<Invite[]> {
  const invites = await asSeenBy(ctx, user.id, await listReceivedInvites(ctx.db, user.id));
  return invites.map(({ token, currentToken, removedId, ...inviter }) => {
    const hasToken = token !== null && currentToken !== null && isSameToken(token, currentToken);
    // A former friend has to ask, or the same link would let them straight back in.
    return proven({ inviter, isTrusted: hasToken && removedId === null });
  });
}

export async function accessInvite(ctx: Context, user: UserRow, inviterId: string): Promise<Invite> {
  return orNotFound((await accessInvites(ctx, user)).find(({ inviter }) => inviter.id === inviterId));
}
