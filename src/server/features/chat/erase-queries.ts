import { sql } from 'kysely';
import { anyOf } from '#server/platform/db/any-of.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { incoming } from '#server/platform/db/incoming.ts';
import type { MessageRow } from './rows.ts';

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

export async function rewriteMessages(db: Database, messages: MessageRow[]) {
  const content = incoming<MessageRow>('content', 'searchKey', 'photo', 'replyTo', 'eventId', 'notice');
  const state = incoming<MessageRow>('rev', 'editedAt', 'isDeleted');
  await db
    .insertInto('messages')
    .values(messages)
    .onConflict((conflict) => conflict.columns(['conversationId', 'seq']).doUpdateSet({ ...content, ...state }))
    .execute();
}

export async function deleteReactionsTo(db: Database, messageIds: string[]) {
  await db.deleteFrom('reactions').where('messageId', 'in', anyOf(messageIds)).execute();
}
