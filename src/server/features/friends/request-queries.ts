import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import { deleteBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { FriendRequestRow } from './rows.ts';

export const saveRequest = upsertInto('friendRequests', ['pairKey']);
export const deleteRequest = deleteBy('friendRequests', 'pairKey');

export function findRequest(db: Database, match: Partial<FriendRequestRow>) {
  return db
    .selectFrom('friendRequests')
    .selectAll()
    .where((row) => row.and(match))
    .executeTakeFirst();
}

/**
 * Lists the pending requests in which the user has `role`, each joined with the other person's profile.
 * A request from a suspended member is left out for as long as the suspension lasts.
 */
export function listPendingRequests(db: Database, userId: string, role: 'requesterId' | 'addresseeId') {
  return db
    .selectFrom('friendRequests')
    .innerJoin('users', 'users.id', role === 'requesterId' ? 'addresseeId' : 'requesterId')
    .select([...PERSON_COLUMNS, 'friendRequests.id as requestId', 'friendRequests.createdAt'])
    .where(role, '=', userId)
    .where('status', '=', 'pending')
    .$if(role === 'addresseeId', (incoming) => incoming.where('users.isSuspended', '=', 0))
    .orderBy('friendRequests.createdAt', 'desc')
    .execute();
}

/** Those who see this person's name by their own doing: they sent a request, opened an invitation or made a block. */
export async function listAcquaintanceIds(db: Database, userId: string): Promise<string[]> {
  const pending = db.selectFrom('friendRequests').where('status', '=', 'pending');
  const rows = await pending
    .select('requesterId as id')
    .where('addresseeId', '=', userId)
    .union(db.selectFrom('receivedInvites').select('userId as id').where('inviterId', '=', userId))
    .union(db.selectFrom('blocks').select('userId as id').where('blockedId', '=', userId))
    .execute();
  return rows.map(({ id }) => id);
}
