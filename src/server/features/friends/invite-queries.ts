import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { Tables } from '#server/platform/db/tables.ts';
import type { ReceivedInviteRow } from './rows.ts';

export function findInviteLink(db: Database, userId: string) {
  return db
    .selectFrom('inviteLinks')
    .innerJoin('users', 'users.id', 'inviteLinks.userId')
    .select([...PERSON_COLUMNS, 'isSuspended', 'userId', 'token'])
    .where('userId', '=', userId)
    .executeTakeFirst();
}

export async function saveInviteLink(db: Database, link: Tables['inviteLinks']) {
  await db
    .insertInto('inviteLinks')
    .values(link)
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(link))
    .execute();
  return link;
}

/** If the link is opened again without its token, the token that was saved is kept. */
export async function saveReceivedInvite(db: Database, invite: ReceivedInviteRow) {
  const { createdAt, token } = invite;
  await db
    .insertInto('receivedInvites')
    .values(invite)
    .onConflict((on) => on.columns(['userId', 'inviterId']).doUpdateSet({ createdAt, token: token ?? undefined }))
    .execute();
}

export function listReceivedInvites(db: Database, userId: string) {
  return db
    .selectFrom('receivedInvites as invite')
    .innerJoin('users', 'users.id', 'invite.inviterId')
    .leftJoin('inviteLinks as link', 'link.userId', 'invite.inviterId')
    .leftJoin('removedFriends as removal', (join) =>
      join.onRef('removal.userId', '=', 'invite.inviterId').on('removedId', '=', userId),
    )
    .select([...PERSON_COLUMNS, 'invite.token', 'link.token as currentToken', 'removedId'])
    .where('invite.userId', '=', userId)
    .orderBy('invite.createdAt', 'desc')
    .execute();
}

export async function deleteReceivedInvite(db: Database, userId: string, inviterId: string) {
  await db
    .deleteFrom('receivedInvites')
    .where((row) => row.and({ userId, inviterId }))
    .execute();
}

export async function saveRemoval(db: Database, removal: Tables['removedFriends']) {
  await db
    .insertInto('removedFriends')
    .values(removal)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
