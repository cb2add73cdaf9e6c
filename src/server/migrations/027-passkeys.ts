import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { ownedBy, primaryKey, required } from './columns.ts';

const offAtFirst = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('passkeys')
    .addColumn('id', 'text', primaryKey)
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('credentialId', 'text', (column) => column.notNull().unique())
    .addColumn('publicKey', 'text', required)
    .addColumn('counter', 'bigint', required)
    .addColumn('transports', 'text', required)
    .addColumn('isBackedUp', 'integer', required)
    .addColumn('domain', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('usedAt', 'bigint')
    .execute();
  await schema.createIndex('passkeysByUser').on('passkeys').columns(['userId', 'id']).execute();

  await schema
    .createTable('spentChallenges')
    .addColumn('id', 'text', primaryKey)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema.alterTable('sessions').addColumn('confirmedAt', 'bigint').execute();
  await schema.alterTable('sessions').addColumn('isByProvider', 'integer', offAtFirst).execute();
  await schema.alterTable('users').addColumn('isPasskeyOffered', 'integer', offAtFirst).execute();
}
