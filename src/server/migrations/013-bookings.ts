import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('participants')
    .addColumn('bookedAt', 'text', (column) => column.notNull().defaultTo('{}'))
    .execute();
}
