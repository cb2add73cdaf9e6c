import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import { deleteBy, insertIfNew } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const saveBlock = insertIfNew('blocks', ['userId', 'blockedId']);
export const deleteBlock = deleteBy('blocks', 'userId', 'blockedId');

export function listBlocked(db: Database, userId: string) {
  return db
    .selectFrom('blocks')
    .innerJoin('users', 'users.id', 'blockedId')
    .select(PERSON_COLUMNS)
    .where('userId', '=', userId)
    .orderBy('blocks.createdAt')
    .execute();
}

export function listBlocksAround(db: Database, userId: string) {
  return db
    .selectFrom('blocks')
    .selectAll()
    .where((row) => row.or({ userId, blockedId: userId }))
    .execute();
}
