import { sql } from 'kysely';
import type { Database } from '#server/platform/db/engine.ts';

/** How many bytes a search of these messages would look through. Both databases know a text's size without reading it. */
export async function measureText(db: Database, conversationId: string, seqs: { after: number; upTo: number }) {
  const measured = await db
    .selectFrom('messages')
    .select(sql<number | null>`sum(octet_length("searchKey"))`.as('bytes'))
    .where('conversationId', '=', conversationId)
    .where('seq', '>', seqs.after)
    .where('seq', '<=', seqs.upTo)
    .executeTakeFirst();
  return measured?.bytes ?? 0;
}
