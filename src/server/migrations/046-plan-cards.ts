import { type Kysely, sql } from 'kysely';

/** A plan that is renamed finds its cards by this index. Other messages are left out, so sending one costs no more. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createIndex('planCards')
    .on('messages')
    .columns(['eventId', 'createdAt'])
    .where(sql.ref('eventId'), 'is not', null)
    .execute();
}
