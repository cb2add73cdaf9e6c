import type { Kysely } from 'kysely';

/** What the past dates of a series keep through later changes. The plans that exist start with nothing kept. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('events').addColumn('past', 'text').execute();
  await schema
    .alterTable('participants')
    .addColumn('earlier', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
}
