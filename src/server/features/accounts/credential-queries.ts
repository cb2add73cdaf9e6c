import type { ProviderId } from '#contract/accounts/credentials.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { AccountLinkRow, IdentityRow } from './rows.ts';

export async function insertLink(db: Database, link: AccountLinkRow) {
  await db.insertInto('accountLinks').values(link).execute();
}

type LinkMatch = Pick<AccountLinkRow, 'tokenHash' | 'purpose'>;

export function findLink(db: Database, match: LinkMatch) {
  return db
    .selectFrom('accountLinks')
    .select('userId')
    .where((row) => row.and(match))
    .executeTakeFirst();
}

/** A link is checked by deleting it, so two people who open it at once can't both use it. */
export function deleteLink(db: Database, match: LinkMatch) {
  return db
    .deleteFrom('accountLinks')
    .where((row) => row.and(match))
    .returningAll()
    .executeTakeFirst();
}

export async function deleteLinks(db: Database, match: { userId: string } | Pick<AccountLinkRow, 'purpose'>) {
  await db
    .deleteFrom('accountLinks')
    .where((row) => row.and(match))
    .execute();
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

export function listIdentities(db: Database, match: Partial<IdentityRow>) {
  return db
    .selectFrom('identities')
    .selectAll()
    .where((row) => row.and(match))
    .execute();
}

export async function insertIdentity(db: Database, identity: IdentityRow) {
  await db.insertInto('identities').values(identity).execute();
}

export async function deleteIdentities(db: Database, match: { userId: string; provider?: ProviderId }) {
  await db
    .deleteFrom('identities')
    .where((row) => row.and(match))
    .execute();
}
