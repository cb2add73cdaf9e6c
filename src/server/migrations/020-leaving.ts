import { type Kysely, sql } from 'kysely';
import { namesUser, ownedBy, primaryKey, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('handovers')
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('planId', 'text', required)
    .addColumn('heirId', 'text', required)
    .addColumn('keepsDetails', 'integer', required)
    .addPrimaryKeyConstraint('handoversKey', ['userId', 'planId'])
    .execute();
  await letReportsOutliveTheReported(db);
}

/** SQLite can't change a foreign key, so the table is made again. No other table refers to it. */
async function letReportsOutliveTheReported(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('lastingReports')
    .addColumn('id', 'text', primaryKey)
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('reportedId', 'text', namesUser)
    .addColumn('reason', 'text', required)
    .addColumn('details', 'text', required)
    .addColumn('excerpt', 'text')
    .addColumn('status', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('reportedAs', 'text')
    .addColumn('keptUntil', 'bigint')
    .execute();
  const columns = sql`id, "userId", "reportedId", reason, details, excerpt, status, "createdAt"`;
  await sql`insert into "lastingReports" (${columns}) select ${columns} from reports`.execute(db);
  await db.schema.dropTable('reports').execute();
  await db.schema.alterTable('lastingReports').renameTo('reports').execute();
  await db.schema.createIndex('reportsByUser').on('reports').columns(['userId', 'id']).execute();
  await db.schema.createIndex('reportsByReported').on('reports').column('reportedId').execute();
}
