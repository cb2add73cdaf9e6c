import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('events').addColumn('placePoll', 'text').execute();
  await schema
    .createTable('placeBallots')
    .addColumn('participantId', 'text', (column) => ownedBy('participants')(column).primaryKey())
    .addColumn('picks', 'text', required)
    .addColumn('added', 'text', required)
    .execute();
}
