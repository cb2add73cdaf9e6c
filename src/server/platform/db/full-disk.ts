import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { SECOND } from '#core/time/instant.ts';
import { codeOf } from '../cause.ts';
import type { Context } from '../context.ts';
import { hasRoomIn } from '../data-dir.ts';

/** SQLite's codes for its database, its log and its log's index, and PostgreSQL's. */
const DISK_FULL = /^(SQLITE_FULL|SQLITE_IOERR_WRITE|SQLITE_IOERR_SHMSIZE|53100)$/;

export const isDiskFull = (error: unknown) => DISK_FULL.test(codeOf(error));

/** For a write that its caller can do without. Gives false if the disk is full, and throws any other failure. */
export function writeIfRoom(write: Promise<unknown>): Promise<boolean> {
  return write.then(
    () => true,
    (error: unknown) => (isDiskFull(error) ? false : Promise.reject(error)),
  );
}

/** Tries `work` each second, in the background, until it gives true or the app stops. */
export async function keepTrying(ctx: Context, work: () => Promise<boolean>): Promise<void> {
  while (await sleep(SECOND, true, { signal: ctx.stopping }).catch(() => false)) {
    const isDone = await work().catch((err: unknown) => ctx.log.error({ err }, 'cannot recover from a full disk'));
    if (isDone) return;
  }
}

/**
 * SQLite is opened for one connection alone if the disk has no room for the index of its log. This lets others in
 * again, such as a backup, and gives false while there is still no room.
 */
export async function shareDatabase({ config, db }: Context): Promise<boolean> {
  if (config.databaseUrl) return true;
  return db.connection().execute(async (db) => {
    const pragma = async (text: string) =>
      (await sql.raw<Record<string, unknown>>(`pragma ${text}`).execute(db)).rows[0];
    if ((await pragma('locking_mode'))?.locking_mode === 'normal') return true;
    if (!hasRoomIn(config.dataDir)) return false;
    // The way of locking can change only while there is no write-ahead log.
    const modes = async (locking: string) => {
      for (const text of ['journal_mode = delete', `locking_mode = ${locking}`, 'journal_mode = wal', 'schema_version'])
        await pragma(text);
    };
    if (await writeIfRoom(modes('normal'))) return true;
    await pragma('locking_mode = exclusive');
    return false;
  });
}
