import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('participants')
    .addColumn('isCoHost', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .alterTable('users')
    .addColumn('deviceClock', 'text', (column) => column.notNull().defaultTo('24'))
    .execute();
  await schema.alterTable('notifications').addColumn('formerWhen', 'text').execute();
  await schema.alterTable('ideas').addColumn('reopenedAt', 'bigint').execute();
}
