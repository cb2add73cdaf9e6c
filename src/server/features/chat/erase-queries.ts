import { sql } from 'kysely';
import { deleteBy, listBy, upsertInto } from '#server/platform/db/by-key.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { MessageRow } from './rows.ts';

/** How many messages one step of an erasure changes. */
const STEP = 50;

/** How many notices are looked through at a time. */
const NOTICE_STRIDE = 200;

export type Place = Pick<MessageRow, 'conversationId' | 'seq'>;

export const listMemberships = listBy('members', 'userId');
export const deleteHead = deleteBy('conversations', 'id');
export const deleteOwnReactions = deleteBy('reactions', 'messageId', 'userId');

export const rewriteMessages = upsertInto(
  'messages',
  ['conversationId', 'seq'],
  [
    'senderId',
    'content',
    'searchKey',
    'photo',
    'replyTo',
    'eventId',
    'notice',
    'question',
    'rev',
    'editedAt',
    'pinnedAt',
    'isDeleted',
  ],
);

export function isAtAny(places: Place[]) {
  const pairs = sql.join(places.map(({ conversationId, seq }) => sql`(${conversationId}, cast(${seq} as integer))`));
  const wanted = sql`select column1, column2 from (values ${pairs}) as wanted`;
  return sql<boolean>`("conversationId", seq) in (${wanted})`;
}

export function listMessagesAt(db: Database, places: Place[]) {
  return db.selectFrom('messages').selectAll().where(isAtAny(places)).execute();
}

/** The order is that of the index on senders. */
export function listSomeSent(db: Database, userId: string): Promise<Place[]> {
  const sent = db.selectFrom('messages').select(['conversationId', 'seq']).where('senderId', '=', userId);
  return sent.orderBy('clientId').limit(STEP).execute();
}

export async function listSomeReactedTo(db: Database, userId: string): Promise<Place[]> {
  const reactions = db.selectFrom('reactions').select(['conversationId', 'messageId']).where('userId', '=', userId);
  return (await reactions.orderBy('messageId').limit(STEP).execute()).map(({ conversationId, messageId }) => ({
    conversationId,
    seq: Number(messageId.slice(conversationId.length + 1)),
  }));
}

export function listSomeVotedOn(db: Database, userId: string): Promise<Place[]> {
  return db.selectFrom('ballots').select(['conversationId', 'seq']).where('userId', '=', userId).limit(STEP).execute();
}

export function listSomeMentioning(db: Database, userId: string): Promise<Place[]> {
  const mentions = db.selectFrom('mentions').select(['conversationId', 'seq']).where('userId', '=', userId);
  return mentions.distinct().limit(STEP).execute();
}

/** Deletes the mentions in these messages: all of them, or only those of one person. */
export async function deleteMentionsAt(db: Database, places: Place[], only: { userId?: string } = {}): Promise<void> {
  if (places.length === 0) return;
  await db
    .deleteFrom('mentions')
    .where(isAtAny(places))
    .where((row) => row.and(only))
    .execute();
}

/** The notices that come next in any conversation, and whether each one names this person. */
export function listNoticesAfter(db: Database, after: Place, userId: string) {
  return db
    .selectFrom('messages')
    .select((row) => ['conversationId', 'seq', sql<unknown>`${contains(row.ref('notice'), userId)}`.as('isNamed')])
    .where('notice', 'is not', null)
    .where(sql<boolean>`("conversationId", seq) > (${after.conversationId}, ${after.seq})`)
    .orderBy('conversationId')
    .orderBy('seq')
    .limit(NOTICE_STRIDE)
    .execute();
}

export function listOldest(db: Database, conversationId: string) {
  const messages = db.selectFrom('messages').select(['seq', 'photo']).where('conversationId', '=', conversationId);
  return messages
    .orderBy('seq')
    .limit(2 * STEP)
    .execute();
}

export async function deleteMessagesUpTo(db: Database, conversationId: string, seq: number): Promise<void> {
  await db.deleteFrom('messages').where('conversationId', '=', conversationId).where('seq', '<=', seq).execute();
}
