import type { Grant, GrantScope } from '#server/features/friends/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import {
  findByOrigin,
  findConversation,
  findMembership,
  listGroupGrants,
  listGroupMates,
  listMemberIds,
  listMemberships,
} from './queries.ts';
import type { ConversationRow, MemberRow } from './rows.ts';

export type Membership = Proof<
  'Membership',
  Pick<MemberRow, 'conversationId' | 'userId' | 'isOrganiser' | 'joinedAfter'> &
    Pick<ConversationRow, 'kind' | 'creatorId'> & { user: UserRow; canWrite: boolean }
>;

/** For a conversation of any kind. A direct one can be written in only while its two people are friends. */
export async function accessConversation(ctx: Context, user: UserRow, id: string): Promise<Membership> {
  const found = orNotFound(await findMembership(ctx, user.id, id));
  return proven({ ...found, user, userId: user.id, canWrite: found.kind !== 'direct' || found.friendId !== null });
}

export async function accessGroup(ctx: Context, user: UserRow, id: string): Promise<Membership> {
  const membership = await accessConversation(ctx, user, id);
  return orNotFound(membership.kind === 'group' ? membership : undefined);
}

export const isOrganising = (member: Pick<Membership, 'userId' | 'creatorId' | 'isOrganiser'>) =>
  member.isOrganiser === 1 || member.userId === member.creatorId;

export async function accessPhotoId(ctx: Context, { conversationId: id }: Membership): Promise<string | null> {
  return (await findConversation(ctx.db, { id }))?.photoId ?? null;
}

export function accessGroupGrants(ctx: Context, scope: GrantScope): Promise<Grant[]> {
  return listGroupGrants(ctx.db, scope);
}

export function accessMemberIds(ctx: Context, { conversationId }: Membership): Promise<string[]> {
  return listMemberIds(ctx.db, conversationId);
}

export async function isMemberOf(ctx: Context, userId: string, conversationId: string): Promise<boolean> {
  return (await findMembership(ctx, userId, conversationId)) !== undefined;
}

/** Those of these conversations that the person is in. */
export async function filterMyConversations(ctx: Context, userId: string, ids: string[]): Promise<Set<string | null>> {
  const memberships =
    ids.length > 0 ? await listMemberships(ctx.db, { userId, conversationId: [...new Set(ids)] }) : [];
  return new Set(memberships.map(({ conversationId }) => conversationId));
}

/** The members of each of a person's groups, by its id. */
export async function accessRosters(ctx: Context, userId: string): Promise<Map<string, Set<string>>> {
  const rosters = new Map<string, Set<string>>();
  for (const mate of await listGroupMates(ctx.db, userId)) {
    rosters.set(mate.conversationId, (rosters.get(mate.conversationId) ?? new Set<string>()).add(mate.userId));
  }
  return rosters;
}

/** Checks no permission, so the ids must not be shown to anyone. */
export const findMemberIds = (ctx: Context, conversationId: string) => listMemberIds(ctx.db, conversationId);

export async function hasMessages(ctx: Context, origin: string): Promise<boolean> {
  return ((await findByOrigin(ctx.db, { origin }))?.seq ?? 0) > 0;
}

/** Checks no permission. Use it only to word news for one of the group's members. */
export async function findGroupName(ctx: Context, id: string): Promise<string> {
  return (await findConversation(ctx.db, { id }))?.name ?? '';
}
