import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

/** A preview has its own table, so that reading it does not go through the bytes of the full image. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('imagePreviews')
    .addColumn('imageId', 'text', (column) => ownedBy('images')(column).primaryKey())
    .addColumn('isOfAnimation', 'integer', required)
    .addColumn('bytes', 'bytea', required)
    .execute();
}
