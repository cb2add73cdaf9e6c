import type { Kysely } from 'kysely';

/** Whole days keep their dates when the rules of a zone change. Earlier options have none, and are judged by their instants. */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const column of ['firstDate', 'lastDate'])
    await db.schema.alterTable('pollOptions').addColumn(column, 'text').execute();
}
