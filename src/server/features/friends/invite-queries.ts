import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import { deleteBy, findBy, insertIfNew, listBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { ReceivedInviteRow } from './rows.ts';

export const saveInviteLink = upsertInto('inviteLinks', ['userId']);
export const deleteReceivedInvite = deleteBy('receivedInvites', 'userId', 'inviterId');
export const listInvitesFrom = listBy('receivedInvites', 'inviterId');
export const findRemoval = findBy('removedFriends', 'userId', 'removedId');
export const saveRemoval = insertIfNew('removedFriends', ['userId', 'removedId']);

export function findInviteLink(db: Database, userId: string) {
  return db
    .selectFrom('inviteLinks')
    .innerJoin('users', 'users.id', 'inviteLinks.userId')
    .select([...PERSON_COLUMNS, 'isSuspended', 'userId', 'token', 'sharing'])
    .where('userId', '=', userId)
    .executeTakeFirst();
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

/** The invitations of a suspended member are left out for as long as the suspension lasts. */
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
    .where('users.isSuspended', '=', 0)
    .orderBy('invite.createdAt', 'desc')
    .execute();
}
