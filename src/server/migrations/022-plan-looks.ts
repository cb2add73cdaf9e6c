import type { Kysely } from 'kysely';

/** A null emoji or cover means that the host chose none, so the plans that exist get the look that their title suggests. */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const column of ['emoji', 'cover', 'photoId'])
    await db.schema.alterTable('events').addColumn(column, 'text').execute();
}
