import { sql } from 'kysely';
import { MAX_OPEN_QUESTIONS } from '#core/questions/limits.ts';
import type { Membership } from '#server/features/groups/access.ts';
import { deleteBy, upsertInto } from '#server/platform/db/by-key.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { isAtAny, type Place } from '../erase-queries.ts';

export const saveBallots = upsertInto('ballots', ['conversationId', 'seq', 'userId'], ['picks', 'added']);
export const deleteBallots = deleteBy('ballots', 'conversationId', 'seq', 'userId');
export const deleteBallotsOn = deleteBy('ballots', 'conversationId', 'seq');

export function listBallots(db: Database, places: Place[]) {
  return db.selectFrom('ballots').selectAll().where(isAtAny(places)).orderBy('createdAt').orderBy('userId').execute();
}

/** JSON escapes the quotes in what people type, so no text can pass for this. */
const OPEN = '"isClosed":false';

export function listOpenQuestions(db: Database, { conversationId, userId, joinedAfter }: Membership) {
  const myPicks = db
    .selectFrom('ballots')
    .select('picks')
    .where((row) => row.and({ conversationId, userId }))
    .where('seq', '=', sql.ref<number>('messages.seq'));
  return db
    .selectFrom('messages')
    .select(['seq', 'question', myPicks.as('myPicks')])
    .where('conversationId', '=', conversationId)
    .where('seq', '>', joinedAfter)
    .where('question', 'is not', null)
    .where((row) => contains(row.ref('question'), OPEN))
    .where('senderId', 'not in', db.selectFrom('blocks').select('blockedId').where('userId', '=', userId))
    .orderBy('seq', 'desc')
    .limit(MAX_OPEN_QUESTIONS)
    .execute();
}
