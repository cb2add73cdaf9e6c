import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import { deleteBy, findBy, insertIfNew, listBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const findByLink = findBy('conversations', 'linkToken');
export const findRemoval = findBy('groupRemovals', 'conversationId', 'userId');
export const saveRemoval = insertIfNew('groupRemovals', ['userId', 'conversationId']);
export const deleteRemovals = deleteBy('groupRemovals', 'conversationId', 'userId');
export const findRequest = findBy('joinRequests', 'conversationId', 'userId');
export const listRequests = listBy('joinRequests', 'conversationId');
export const listRequestsBy = listBy('joinRequests', 'userId');
export const saveRequest = upsertInto('joinRequests', ['userId', 'conversationId'], ['sharing']);
export const deleteRequests = deleteBy('joinRequests', 'conversationId', 'userId');

/** Those who wait, earliest first. Someone who is suspended is left out for as long as that lasts. */
export function listWaiting(db: Database, conversationId: string) {
  return db
    .selectFrom('joinRequests')
    .innerJoin('users', 'users.id', 'userId')
    .select([...PERSON_COLUMNS, 'sharing'])
    .where('conversationId', '=', conversationId)
    .where('isSuspended', '=', 0)
    .orderBy('joinRequests.createdAt')
    .orderBy('userId')
    .execute();
}

/** The members who joined first. Someone who can't be found by search is not named to strangers here either. */
export function listFirstMembers(db: Database, conversationId: string, limit: number) {
  return db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'userId')
    .select(PERSON_COLUMNS)
    .where('conversationId', '=', conversationId)
    .where('firstName', 'is not', null)
    .where('isSearchable', '=', 1)
    .where('isSuspended', '=', 0)
    .orderBy('joinedAt')
    .orderBy('userId')
    .limit(limit)
    .execute();
}

export async function listSharerIds(db: Database, conversationId: string): Promise<string[]> {
  const members = db.selectFrom('members').select('userId').where('conversationId', '=', conversationId);
  return (await members.where('sharing', '!=', 'nothing').execute()).map(({ userId }) => userId);
}
