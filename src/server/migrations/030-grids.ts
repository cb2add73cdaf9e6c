import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('events').addColumn('grid', 'text').execute();
  await schema.alterTable('participants').addColumn('painted', 'text').execute();
  await schema
    .alterTable('participants')
    .addColumn('followsCalendar', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .alterTable('participants')
    .addColumn('calendarVotes', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
}
