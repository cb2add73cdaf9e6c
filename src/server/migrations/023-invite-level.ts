import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('inviteLinks').addColumn('sharing', 'text').execute();
}
