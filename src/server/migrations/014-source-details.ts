import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const sources = schema.alterTable('calendarSources');
  await sources.addColumn('forbiddenCalendars', 'text', (column) => column.notNull().defaultTo('[]')).execute();
  await sources.addColumn('reaches', 'text', (column) => column.notNull().defaultTo('[]')).execute();
  await sources.addColumn('reachMonths', 'text', (column) => column.notNull().defaultTo('{}')).execute();
  await sources.addColumn('isSplit', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await sources.addColumn('guessedIn', 'text').execute();

  await schema
    .createTable('fileIntervals')
    .addColumn('sourceId', 'text', ownedBy('calendarSources'))
    .addColumn('part', 'text', required)
    .addColumn('startsAt', 'bigint', required)
    .addColumn('endsAt', 'bigint', required)
    .addColumn('status', 'text', required)
    .addPrimaryKeyConstraint('fileIntervalsKey', ['sourceId', 'part', 'endsAt'])
    .execute();
}
