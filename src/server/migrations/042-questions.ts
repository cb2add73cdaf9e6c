import { type Kysely, sql } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('messages').addColumn('question', 'text').execute();
  // Other messages are left out, so sending one costs no more.
  await schema
    .createIndex('questions')
    .on('messages')
    .columns(['conversationId', 'seq'])
    .where(sql.ref('question'), 'is not', null)
    .execute();

  await schema
    .createTable('ballots')
    .addColumn('conversationId', 'text', ownedBy('conversations'))
    .addColumn('seq', 'integer', required)
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('picks', 'text', required)
    .addColumn('added', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addPrimaryKeyConstraint('ballotsKey', ['conversationId', 'seq', 'userId'])
    .execute();
  await schema.createIndex('ballotsByUser').on('ballots').columns(['userId', 'conversationId', 'seq']).execute();
}
