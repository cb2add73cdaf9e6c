import type { Instant } from '#core/time/instant.ts';
import { deleteBy, findBy, insertInto, updateBy } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const insertPasskey = insertInto('passkeys');
export const findPasskey = findBy('passkeys', 'id', 'userId');
export const findByCredential = findBy('passkeys', 'credentialId');
export const updatePasskey = updateBy('passkeys', 'id');
export const deletePasskey = deleteBy('passkeys', 'id');
export const deletePasskeysOf = deleteBy('passkeys', 'userId');

export function listPasskeys(db: Database, userId: string) {
  return db.selectFrom('passkeys').selectAll().where('userId', '=', userId).orderBy('createdAt').execute();
}

/** Gives false if the challenge was spent already. */
export async function insertSpentChallenge(db: Database, id: string, expiresAt: Instant): Promise<boolean> {
  const inserted = await db
    .insertInto('spentChallenges')
    .values({ id, expiresAt })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return inserted !== undefined;
}
