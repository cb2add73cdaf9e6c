import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { MIGRATIONS } from '#server/migrations/in-order.ts';
import type { Context } from '#server/platform/context.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { listApplied, migrate } from '#server/platform/db/migrate.ts';
import { saveServerValue } from '#server/platform/db/server-values.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { fromCell, type Header, type Page, readLines } from './format.ts';
import { BACKUP_KEYS, hasAccounts } from './tables.ts';
import type { Progress } from './write.ts';

async function refuseUnlessEmpty({ db }: Context, header: Header): Promise<void> {
  const applied = await listApplied(db, MIGRATIONS);
  if (applied.length > 0 && (await hasAccounts(db))) {
    throw new Error(
      'the database already has accounts, so nothing was changed. Set DATA_DIR to a new folder, or DATABASE_URL to an empty database',
    );
  }
  if (applied.length > header.migrations.length) {
    throw new Error(
      'the backup is from an older version, so it needs a database that no server has started on. Nothing was changed',
    );
  }
}

/** The file must have passed `verifyBackup`. Either all its rows are restored, or none. */
export async function restoreBackup(
  ctx: Context,
  path: string,
  header: Header,
  onProgress: Progress = () => {},
): Promise<void> {
  await refuseUnlessEmpty(ctx, header);
  // The rows are loaded into the schema that the backup was made with, and then migrated like any database.
  await migrate(
    ctx.db,
    Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => header.migrations.includes(name))),
  );
  await inTransaction(ctx, 'restore', async (ctx) => {
    await refuseUnlessEmpty(ctx, header);
    for (const { name } of await ctx.db.introspection.getTables()) {
      if (name in BACKUP_KEYS) await sql`delete from ${sql.table(name)}`.execute(ctx.db);
    }
    for await (const line of readLines(path)) {
      if (!('rows' in line)) continue;
      await insertPage(ctx.db, line);
      onProgress(line.table, line.rows.length);
    }
    // A restore takes message numbers back, so a new epoch tells pages to drop the messages that they hold.
    await saveServerValue(ctx.db, 'epoch', randomUUID());
  });
  await migrate(ctx.db, MIGRATIONS);
}

async function insertPage(db: Database, { table, columns, rows }: Page): Promise<void> {
  const values = sql.join(rows.map((row) => sql`(${sql.join(row.map(fromCell))})`));
  await sql`insert into ${sql.table(table)} (${sql.join(columns.map((name) => sql.ref(name)))}) values ${values}`.execute(
    db,
  );
}
