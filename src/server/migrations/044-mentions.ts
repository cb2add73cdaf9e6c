import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('mentions')
    .addColumn('conversationId', 'text', ownedBy('conversations'))
    .addColumn('seq', 'integer', required)
    .addColumn('start', 'integer', required)
    .addColumn('length', 'integer', required)
    .addColumn('userId', 'text', ownedBy('users'))
    .addPrimaryKeyConstraint('mentionsKey', ['conversationId', 'seq', 'start'])
    .execute();
  await schema
    .createIndex('mentionsByUser')
    .on('mentions')
    .columns(['userId', 'conversationId', 'seq', 'start'])
    .execute();
  for (const name of ['mutesMentions', 'mentionSeenSeq']) {
    await schema
      .alterTable('members')
      .addColumn(name, 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  }
}
