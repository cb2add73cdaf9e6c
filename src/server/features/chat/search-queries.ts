import { sql } from 'kysely';
import type { SearchCursor } from '#contract/chat/search-cursor.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';

export interface Stretch {
  after: number;
  upTo: number;
}

/** How many bytes a search of these messages would look through. Both databases know a text's size without reading it. */
export async function measureText(db: Database, conversationId: string, seqs: Stretch) {
  const measured = await db
    .selectFrom('messages')
    .select(sql<number | null>`sum(octet_length("searchKey"))`.as('bytes'))
    .where('conversationId', '=', conversationId)
    .where('seq', '>', seqs.after)
    .where('seq', '<=', seqs.upTo)
    .executeTakeFirst();
  return measured?.bytes ?? 0;
}

export interface Search {
  words: string[];
  readerId: string;
  hiddenSenderIds: string[];
  before: SearchCursor | undefined;
  limit: number;
}

export function listMatching(db: Database, conversationId: string, seqs: Stretch, search: Search) {
  const { words, hiddenSenderIds, before, limit } = search;
  let found = db
    .selectFrom('messages')
    .selectAll()
    .where('conversationId', '=', conversationId)
    .where('seq', '>', seqs.after)
    .where('seq', '<=', seqs.upTo);
  if (before) {
    // Ids are compared here, because the two databases order text differently.
    const seq = conversationId < before.conversationId ? before.seq + 1 : before.seq;
    found = found.where(sql<boolean>`("createdAt", seq) < (${before.createdAt}, ${seq})`);
  }
  if (hiddenSenderIds.length > 0) found = found.where('senderId', 'not in', anyOf(hiddenSenderIds));
  return found
    .where((row) => row.and(words.map((word) => contains(row.ref('searchKey'), word))))
    .orderBy('createdAt', 'desc')
    .orderBy('seq', 'desc')
    .limit(limit)
    .execute();
}
