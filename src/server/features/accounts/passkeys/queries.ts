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

/** Counts the accounts that have passkeys and no password, and none of whose passkeys is for `domain`. */
export async function countStranded(db: Database, domain: string): Promise<number> {
  const owners = db.selectFrom('passkeys').select('userId');
  const { count } = await db
    .selectFrom('users')
    .select((row) => row.fn.countAll().as('count'))
    .where('passwordHash', 'is', null)
    .where('id', 'in', owners)
    .where('id', 'not in', owners.where('domain', '=', domain))
    .executeTakeFirstOrThrow();
  return Number(count);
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
