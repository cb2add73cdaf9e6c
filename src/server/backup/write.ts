import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { formatInstant } from '#core/time/instant.ts';
import { MIGRATIONS } from '#server/migrations/in-order.ts';
import { causeOf } from '#server/platform/cause.ts';
import type { Context } from '#server/platform/context.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { listApplied } from '#server/platform/db/migrate.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { keyCheckOf } from '#server/platform/vault.ts';
import { FORMAT, type Header, startsAsBackup, toCell } from './format.ts';
import { BACKUP_KEYS } from './tables.ts';

/** Called after each page of rows. */
export type Progress = (table: string, rowCount: number) => void;

/** A page is read and encoded in one step, during which requests wait. Images are large, so each has its own. */
const pageSizeOf = (table: string) => (table === 'images' || table === 'imagePreviews' ? 1 : 200);

async function* readPages(db: Database, table: string, key: string[]) {
  const columns = sql.join(key.map((name) => sql.ref(name)));
  for (let after = sql``; ; ) {
    const { rows } = await sql<
      Record<string, unknown>
    >`select * from ${sql.table(table)} ${after} order by ${columns} limit ${pageSizeOf(table)}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield { table, columns: Object.keys(last), rows: rows.map((row) => Object.values(row).map(toCell)) };
    after = sql`where (${columns}) > (${sql.join(key.map((name) => last[name]))})`;
  }
}

async function* writeLines({ db, clock, vault }: Context, onProgress: Progress) {
  const toLine = (value: unknown) => `${JSON.stringify(value)}\n`;
  const migrations = await listApplied(db, MIGRATIONS);
  if (migrations.length === 0) throw new Error('no server has ever used this database');
  yield toLine({
    format: FORMAT,
    createdAt: formatInstant(clock.now()),
    migrations,
    keyCheck: keyCheckOf(vault),
  } satisfies Header);
  // A database that has not been upgraded yet lacks the newer tables.
  const present = (await db.introspection.getTables()).map(({ name }) => name);
  let rowCount = 0;
  for (const [table, key] of Object.entries(BACKUP_KEYS)) {
    if (!key || !present.includes(table)) continue;
    for await (const page of readPages(db, table, key)) {
      rowCount += page.rows.length;
      onProgress(table, page.rows.length);
      yield toLine(page);
      // Giving way inside this snapshot does help, because a scheduled backup has a connection of its own.
      await giveWay();
    }
  }
  yield toLine({ rowCount });
}

/** Only an earlier backup may be overwritten, because a mistyped path could name the database or its key. */
async function refuseToOverwrite(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found || (found.isFile() && (found.size === 0 || (await startsAsBackup(path))))) return;
  throw new Error('it exists, and is not an earlier backup');
}

/** Writes a consistent snapshot of the database. The file gets its name only once it is whole and on disk. */
export async function writeBackup(ctx: Context, path: string, onProgress: Progress = () => {}): Promise<void> {
  const draft = `${path}.partial`;
  try {
    await refuseToOverwrite(path);
    const file = () => createWriteStream(draft, { mode: 0o600, flush: true });
    await inSnapshot(ctx, (ctx) =>
      pipeline(writeLines(ctx, onProgress), createGzip(), file(), { signal: ctx.stopping }),
    );
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw new Error(`cannot write ${path} (${causeOf(error)})`);
  }
}
