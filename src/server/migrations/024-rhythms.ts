import type { Kysely } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('rhythms')
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('companyId', 'text', required)
    .addColumn('pace', 'text', required)
    .addColumn('snoozedUntil', 'bigint')
    .addColumn('metAt', 'bigint')
    .addColumn('toldAt', 'bigint')
    .addColumn('createdAt', 'bigint', required)
    .addPrimaryKeyConstraint('rhythmsKey', ['userId', 'companyId'])
    .execute();
}
