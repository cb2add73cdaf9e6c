import { type Kysely, sql } from 'kysely';

/** The index holds only pinned messages, so sending one costs no more. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('messages').addColumn('pinnedAt', 'bigint').execute();
  await schema
    .createIndex('pinnedMessages')
    .on('messages')
    .columns(['conversationId', 'pinnedAt', 'seq'])
    .where(sql.ref('pinnedAt'), 'is not', null)
    .execute();
}
