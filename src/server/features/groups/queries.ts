import type { GrantScope } from '#server/features/friends/access.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, findBy, insertInto, listBy, updateBy } from '#server/platform/db/by-key.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { ConversationRow } from './rows.ts';

export const listMemberships = listBy('members', 'userId', 'conversationId');
export const findConversation = findBy('conversations', 'id');
export const findByOrigin = findBy('conversations', 'origin');
export const insertConversation = insertInto('conversations');
export const insertMembers = insertInto('members');
export const forgetLinkMaker = updateBy('conversations', 'id', 'linkMakerId');
export const updateMember = updateBy('members', 'conversationId', 'userId');
export const deleteMember = deleteBy('members', 'conversationId', 'userId');
export const deleteMembers = deleteBy('members', 'conversationId');

/** It selects few columns, because it runs for every message that is sent. */
export const findMembership = compiledOnce((db, userId: string, conversationId: string) =>
  db
    .selectFrom('members')
    .innerJoin('conversations', 'conversations.id', 'members.conversationId')
    .leftJoin('friendships', (join) =>
      join.on('friendships.userId', '=', userId).onRef('friendships.friendId', '=', 'members.friendId'),
    )
    .select(['conversationId', 'kind', 'creatorId', 'isOrganiser', 'joinedAfter', 'friendships.friendId'])
    .where('members.userId', '=', userId)
    .where('conversationId', '=', conversationId),
);

export async function updateConversation(db: Database, id: string, changes: Partial<ConversationRow>) {
  await db.updateTable('conversations').set(changes).where('id', '=', id).execute();
}

/** In the order in which they joined. */
export async function listMemberIds(db: Database, conversationId: string): Promise<string[]> {
  const members = db.selectFrom('members').select('userId').where('conversationId', '=', conversationId);
  return (await members.orderBy('joinedAt').orderBy('userId').execute()).map(({ userId }) => userId);
}

/** The creator too, in the order in which they joined. */
export async function listOrganiserIds(db: Database, conversationId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('members')
    .innerJoin('conversations', 'conversations.id', 'conversationId')
    .select('userId')
    .where('conversationId', '=', conversationId)
    .where(({ or, eb, ref }) => or([eb('isOrganiser', '=', 1), eb('userId', '=', ref('creatorId'))]))
    .orderBy('joinedAt')
    .orderBy('userId')
    .execute();
  return rows.map(({ userId }) => userId);
}

/** The organiser who joined first, or else the member who did. Someone suspended could not run the group, and comes last. */
export async function findHeirId(db: Database, conversationId: string): Promise<string | undefined> {
  const heir = await db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'userId')
    .select('userId')
    .where('conversationId', '=', conversationId)
    .orderBy('isSuspended')
    .orderBy('isOrganiser', 'desc')
    .orderBy('joinedAt')
    .orderBy('userId')
    .limit(1)
    .executeTakeFirst();
  return heir?.userId;
}

export function listWithPhotoOf(db: Database, userId: string) {
  return db
    .selectFrom('conversations')
    .innerJoin('images', 'images.id', 'photoId')
    .select(['conversations.id', 'photoId'])
    .where('images.userId', '=', userId)
    .execute();
}

/** The level that each member shares with each other member. It never reaches someone whom they blocked, or a former friend. */
export function listGroupGrants(db: Database, { viewerId, ownerIds }: GrantScope) {
  let grants = db
    .selectFrom('members as owner')
    .innerJoin('members as viewer', (join) =>
      join.onRef('viewer.conversationId', '=', 'owner.conversationId').onRef('viewer.userId', '!=', 'owner.userId'),
    )
    .leftJoin('blocks', (join) =>
      join.onRef('blocks.userId', '=', 'owner.userId').onRef('blockedId', '=', 'viewer.userId'),
    )
    .leftJoin('removedFriends', (join) =>
      join.onRef('removedFriends.userId', '=', 'owner.userId').onRef('removedId', '=', 'viewer.userId'),
    )
    .select(['owner.userId as ownerId', 'viewer.userId as viewerId', 'owner.sharing'])
    .where('owner.sharing', '!=', 'nothing')
    .where('owner.friendId', 'is', null)
    .where('blockedId', 'is', null)
    .where('removedId', 'is', null);
  if (viewerId !== undefined) grants = grants.where('viewer.userId', '=', viewerId);
  if (ownerIds) grants = grants.where('owner.userId', 'in', anyOf(ownerIds));
  return grants.execute();
}

export function listGroupMates(db: Database, userId: string) {
  return db
    .selectFrom('members as me')
    .innerJoin('conversations', 'conversations.id', 'me.conversationId')
    .innerJoin('members as mate', 'mate.conversationId', 'me.conversationId')
    .select(['mate.conversationId', 'mate.userId'])
    .where('me.userId', '=', userId)
    .where('kind', '=', 'group')
    .execute();
}

/** Everyone who shares a group or a plan's chat with this person. */
export async function listFellowMemberIds(db: Database, userId: string): Promise<string[]> {
  const theirs = db
    .selectFrom('members')
    .select('conversationId')
    .where('userId', '=', userId)
    .where('friendId', 'is', null);
  const rows = await db
    .selectFrom('members')
    .select('userId')
    .distinct()
    .where('conversationId', 'in', theirs)
    .execute();
  return rows.map((row) => row.userId);
}
