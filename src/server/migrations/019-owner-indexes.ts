import { type Kysely, sql } from 'kysely';

/** An export reads a person's rows in pages, so these indexes gain the column that orders the pages. */
const WIDENED: [name: string, table: string, columns: string[]][] = [
  ['imagesByUser', 'images', ['userId', 'id']],
  ['membersByUser', 'members', ['userId', 'conversationId']],
  ['eventsByHost', 'events', ['hostId', 'id']],
  ['participantsByUser', 'participants', ['userId', 'eventId']],
];

/** Without an index on a foreign key, deleting the row that it refers to scans the whole table. */
const ADDED: typeof WIDENED = [
  ['accountLinksByUser', 'accountLinks', ['userId']],
  ['identitiesByUser', 'identities', ['userId']],
  ['mailsByUser', 'mails', ['userId']],
  ['notificationsByActor', 'notifications', ['actorId']],
  ['removedFriendsByRemoved', 'removedFriends', ['removedId']],
  ['receivedInvitesByInviter', 'receivedInvites', ['inviterId']],
  ['conversationsByCreator', 'conversations', ['creatorId']],
  ['membersByFriend', 'members', ['friendId']],
  ['reactionsByUser', 'reactions', ['userId', 'messageId']],
  ['reactionsByConversation', 'reactions', ['conversationId']],
  ['interestsByUser', 'interests', ['userId', 'ideaId']],
  ['claimsByUser', 'claims', ['userId', 'ideaId', 'name']],
  ['feedbackByUser', 'feedback', ['userId', 'id']],
  ['reportsByUser', 'reports', ['userId', 'id']],
  ['reportsByReported', 'reports', ['reportedId']],
];

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const [name] of WIDENED) await schema.dropIndex(name).execute();
  for (const [name, table, columns] of [...WIDENED, ...ADDED])
    await schema.createIndex(name).on(table).columns(columns).execute();
  // Erasure looks through the notices for a person's id. Other messages are left out, so sending costs no more.
  await schema
    .createIndex('notices')
    .on('messages')
    .columns(['conversationId', 'seq'])
    .where(sql.ref('notice'), 'is not', null)
    .execute();
}
