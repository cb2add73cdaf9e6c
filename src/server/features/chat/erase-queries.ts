import { sql } from 'kysely';
import { upsertInto } from '#server/platform/db/by-key.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';

/** Every conversation that holds a trace of this person, including those that they have left. */
export async function listTouchedConversations(db: Database, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('members')
    .select('conversationId')
    .where('userId', '=', userId)
    .union(db.selectFrom('messages').select('conversationId').where('senderId', '=', userId))
    .union(db.selectFrom('reactions').select('conversationId').where('userId', '=', userId))
    .union(
      db
        .selectFrom('messages')
        .select('conversationId')
        .where((row) => contains(row.ref('notice'), userId)),
    )
    .execute();
  return rows.map(({ conversationId }) => conversationId);
}

export const rewriteMessages = upsertInto(
  'messages',
  ['conversationId', 'seq'],
  ['content', 'searchKey', 'photo', 'replyTo', 'eventId', 'notice', 'rev', 'editedAt', 'isDeleted'],
);

const MESSAGE_ID = sql<string>`"conversationId" || '.' || seq`;

/** The messages that this person wrote, reacted to or is named in. */
export function listTouchedMessages(db: Database, conversationId: string, userId: string) {
  return db
    .selectFrom('messages')
    .selectAll()
    .where('conversationId', '=', conversationId)
    .where((row) =>
      row.or([
        row('senderId', '=', userId),
        contains(row.ref('notice'), userId),
        row(MESSAGE_ID, 'in', db.selectFrom('reactions').select('messageId').where('userId', '=', userId)),
      ]),
    )
    .execute();
}
