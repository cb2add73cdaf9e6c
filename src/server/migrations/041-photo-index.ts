import { type Kysely, sql } from 'kysely';

/** Galleries read this index. Messages with no photo are left out of it, so sending a text costs no more. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createIndex('messagesWithPhotos')
    .on('messages')
    .columns(['conversationId', 'seq', 'createdAt'])
    .where(sql.ref('photo'), 'is not', null)
    .execute();
}
