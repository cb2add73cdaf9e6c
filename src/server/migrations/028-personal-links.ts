import { type Kysely, sql } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('guestKeys')
    .addColumn('participantId', 'text', ownedBy('participants'))
    .addColumn('keyHash', 'text', required)
    .addColumn('position', 'integer', required)
    .addPrimaryKeyConstraint('guestKeysKey', ['participantId', 'keyHash'])
    .execute();
  await schema.createIndex('guestKeysByKey').on('guestKeys').column('keyHash').execute();
  await sql`insert into "guestKeys" select "participantId", "keyHash", 0 from guests`.execute(db);
  await schema.dropIndex('guestsByKey').execute();
  await schema.alterTable('guests').dropColumn('keyHash').execute();

  await schema
    .alterTable('guests')
    .addColumn('linkSeeds', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
  // A seed is no secret by itself, as a link is made from it with the server's key. So the id can be the first one.
  await sql`update guests set "linkSeeds" = '["' || "participantId" || '"]'`.execute(db);
  await schema
    .alterTable('guests')
    .addColumn('isAnsweredByHost', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .alterTable('participants')
    .addColumn('keptFrom', 'text', (column) => column.notNull().defaultTo('{}'))
    .execute();
}
