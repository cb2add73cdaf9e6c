import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '#core/time/instant.ts';
import { codeOf } from '../cause.ts';
import type { Context } from '../context.ts';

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
