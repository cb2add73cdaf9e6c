import type { Instant } from '#core/time/instant.ts';
import { findBy, listBy, updateBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

/** A conversation's head is its row, which has its latest `seq` and `rev`. */
export const findHead = findBy('conversations', 'id');
export const listHeads = listBy('conversations', 'id');
export const updateHead = updateBy('conversations', 'id');

/** Updates many conversations in one statement. It never inserts: the caller read these rows and holds their locks. */
export const saveHeads = upsertInto('conversations', ['id'], ['seq', 'rev', 'activeAt', 'changedAt']);

export function listRecentHeads(db: Database, since: Instant) {
  return db
    .selectFrom('conversations')
    .innerJoin('members', 'conversationId', 'conversations.id')
    .select(['userId', 'id', 'rev'])
    .where('changedAt', '>', since)
    .execute();
}
