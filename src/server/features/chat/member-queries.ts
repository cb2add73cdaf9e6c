import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { findBy, updateBy } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const findMember = findBy('members', 'conversationId', 'userId');
export const updateMember = updateBy('members', 'conversationId', 'userId');

export function listMembers(db: Database, conversationId: string) {
  return db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'userId')
    .select([...PERSON_COLUMNS, 'isOrganiser', 'joinedAfter', 'deliveredSeq', 'shownReadSeq'])
    .where('conversationId', '=', conversationId)
    .orderBy('joinedAt')
    .orderBy('userId')
    .execute();
}

/** The members who had joined when the message at `seq` was sent, and so may see it. */
export async function listReaderIds(db: Database, conversationId: string, seq: number): Promise<string[]> {
  const all = db.selectFrom('members').select('userId').where('conversationId', '=', conversationId);
  const rows = await all.where('joinedAfter', '<', seq).execute();
  return rows.map(({ userId }) => userId);
}

/** Loads these people's profiles. `friendId` is set for those who are the viewer's friends. */
export function listSenders(db: Database, ids: Iterable<string>, viewerId: string) {
  return db
    .selectFrom('users')
    .leftJoin('friendships', (join) => join.onRef('userId', '=', 'users.id').on('friendId', '=', viewerId))
    .select([...PERSON_COLUMNS, 'email', 'showsEmail', 'friendId'])
    .where('users.id', 'in', anyOf(ids))
    .execute();
}

/** Which of these people are now in which of these conversations. A direct one does not count, as nobody can leave it. */
export function listCompany(db: Database, conversationIds: string[], userIds: string[]) {
  return db
    .selectFrom('members')
    .select(['conversationId', 'userId'])
    .where('conversationId', 'in', anyOf(conversationIds))
    .where('userId', 'in', anyOf(userIds))
    .where('friendId', 'is', null)
    .execute();
}
