import { deleteBy, findBy, insertInto, listBy, updateBy } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { AccountLinkRow } from './rows.ts';

export const insertLink = insertInto('accountLinks');
export const findLink = findBy('accountLinks', 'tokenHash', 'purpose');
export const findAnyLink = findBy('accountLinks', 'tokenHash');
export const updateLink = updateBy('accountLinks', 'tokenHash');
export const deleteLinksOf = deleteBy('accountLinks', 'userId');
export const deleteLinksFor = deleteBy('accountLinks', 'purpose');

export const insertIdentity = insertInto('identities');
export const findIdentity = findBy('identities', 'issuer', 'sub');
export const listIdentities = listBy('identities', 'userId');
export const deleteIdentity = deleteBy('identities', 'userId', 'provider');
export const deleteIdentities = deleteBy('identities', 'userId');

/** A link is checked by deleting it, so two people who open it at once can't both use it. */
export function deleteLink(db: Database, match: Pick<AccountLinkRow, 'tokenHash' | 'purpose'>) {
  return db
    .deleteFrom('accountLinks')
    .where((row) => row.and(match))
    .returningAll()
    .executeTakeFirst();
}

/** Deletes the reset links that an admin or the command made. Without `userId`, it does so for every account. */
export async function deleteHandedOutLinks(db: Database, match: { userId?: string } = {}) {
  await db
    .deleteFrom('accountLinks')
    .where((row) => row.and({ ...match, purpose: 'reset' }))
    .where('email', 'is', null)
    .execute();
}

export async function deleteLinksSentElsewhere(db: Database, { id, email }: UserRow) {
  await db.deleteFrom('accountLinks').where('userId', '=', id).where('email', '!=', email).execute();
}
