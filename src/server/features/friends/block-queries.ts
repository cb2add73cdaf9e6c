import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { BlockRow } from './rows.ts';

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

export async function saveBlock(db: Database, block: BlockRow) {
  await db
    .insertInto('blocks')
    .values(block)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteBlock(db: Database, userId: string, blockedId: string) {
  await db
    .deleteFrom('blocks')
    .where((row) => row.and({ userId, blockedId }))
    .execute();
}
