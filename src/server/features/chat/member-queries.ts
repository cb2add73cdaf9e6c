import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import type { GrantScope } from '#server/features/friends/access.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { MemberRow } from './rows.ts';

type Key = Pick<MemberRow, 'conversationId' | 'userId'>;

export function findMember(db: Database, { conversationId, userId }: Key) {
  return db
    .selectFrom('members')
    .selectAll()
    .where((row) => row.and({ conversationId, userId }))
    .executeTakeFirst();
}

export function listMembers(db: Database, conversationId: string) {
  return db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'userId')
    .select([...PERSON_COLUMNS, 'joinedAfter', 'deliveredSeq', 'shownReadSeq'])
    .where('conversationId', '=', conversationId)
    .orderBy('joinedAt')
    .orderBy('userId')
    .execute();
}

/** Those who see the message at `seq`, or by default all. */
export async function listMemberIds(db: Database, conversationId: string, seq?: number): Promise<string[]> {
  const all = db.selectFrom('members').select('userId').where('conversationId', '=', conversationId);
  const rows = await (seq === undefined ? all : all.where('joinedAfter', '<', seq)).execute();
  return rows.map(({ userId }) => userId);
}

/** One row for each member, and one more for each further browser of theirs that takes pushes. */
export function listRecipients(db: Database, conversationIds: string[]) {
  return db
    .selectFrom('members')
    .leftJoin('pushSubscriptions', (join) =>
      join.onRef('pushSubscriptions.userId', '=', 'members.userId').on('isMuted', '=', 0),
    )
    .select(['conversationId', 'members.userId', 'sessionId'])
    .where('conversationId', 'in', conversationIds)
    .execute();
}

export async function insertMembers(db: Database, members: MemberRow[]) {
  await db.insertInto('members').values(members).execute();
}

export async function updateMember(db: Database, { conversationId, userId }: Key, changes: Partial<MemberRow>) {
  await db
    .updateTable('members')
    .set({ ...changes, userId })
    .where((row) => row.and({ conversationId, userId }))
    .execute();
}

export async function deleteMember(db: Database, { conversationId, userId }: Key) {
  await db
    .deleteFrom('members')
    .where((row) => row.and({ conversationId, userId }))
    .execute();
}

/** With whether each counts the viewer as a friend. */
export function listSenders(db: Database, ids: Iterable<string>, viewerId: string) {
  return db
    .selectFrom('users')
    .leftJoin('friendships', (join) => join.onRef('userId', '=', 'users.id').on('friendId', '=', viewerId))
    .select([...PERSON_COLUMNS, 'email', 'showsEmail', 'friendId'])
    .where('users.id', 'in', anyOf(ids))
    .execute();
}

/** What members have switched on for a group, less for those whom they blocked, and for former friends. */
export function listGroupGrants(db: Database, scope: GrantScope) {
  const all = db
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
  return (
    'viewerId' in scope
      ? all.where('viewer.userId', '=', scope.viewerId)
      : all.where('owner.userId', 'in', anyOf(scope.ownerIds))
  ).execute();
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
