import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, findBy, insertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { MessageRow } from './rows.ts';

export const findMessage = findBy('messages', 'conversationId', 'seq');
export const findSent = findBy('messages', 'senderId', 'clientId', 'conversationId');
export const insertReaction = insertInto('reactions');
export const deleteReaction = deleteBy('reactions', 'messageId', 'userId');
export const deleteReactionsTo = deleteBy('reactions', 'messageId');

function messagesOf(db: Database, conversationId: string) {
  return db.selectFrom('messages').selectAll().where('conversationId', '=', conversationId);
}

/** The messages at `after` and `before` are not included. */
export function listBetween(db: Database, conversationId: string, after: number, before: number) {
  return messagesOf(db, conversationId).where('seq', '>', after).where('seq', '<', before).orderBy('seq').execute();
}

/** A plan has a card or two. This bounds the work where its host has posted it again and again. */
const MOST_CARDS = 20;

export function listPlanCards(db: Database, planId: string) {
  const cards = db.selectFrom('messages').select(['conversationId', 'seq']).where('eventId', '=', planId);
  return cards.orderBy('createdAt', 'desc').limit(MOST_CARDS).execute();
}

export function listChanged(db: Database, conversationId: string, since: number, limit: number) {
  return messagesOf(db, conversationId).where('rev', '>', since).orderBy('rev').limit(limit).execute();
}

/** The current members who wrote a message with a seq above `after` and up to `upTo`. */
export async function listWriters(
  db: Database,
  conversationId: string,
  after: number,
  upTo: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('messages')
    .innerJoin('members', (join) =>
      join.on('members.conversationId', '=', conversationId).onRef('userId', '=', 'senderId'),
    )
    .select('userId')
    .distinct()
    .where('messages.conversationId', '=', conversationId)
    .where('seq', '>', after)
    .where('seq', '<=', upTo)
    .execute();
  return rows.map(({ userId }) => userId);
}

export function updateMessage(db: Database, { conversationId, seq }: MessageRow, changes: Partial<MessageRow>) {
  return db
    .updateTable('messages')
    .set(changes)
    .where((row) => row.and({ conversationId, seq }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function listReactions(db: Database, messageIds: string[]) {
  return db
    .selectFrom('reactions')
    .selectAll()
    .where('messageId', 'in', anyOf(messageIds))
    .orderBy('createdAt')
    .orderBy('userId')
    .execute();
}
