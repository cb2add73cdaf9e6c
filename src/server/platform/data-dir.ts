import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf } from './cause.ts';

/** The size of the test file: more than SQLite needs to open a database that other processes can share. */
const PROBE_BYTES = 64 * 1024;

/** Writes a test file, because permissions alone don't reveal a read-only or full disk. Other failures are thrown. */
export function hasRoomIn(dataDir: string): boolean {
  const probe = join(dataDir, `.probe-${process.pid}`);
  try {
    writeFileSync(probe, Buffer.alloc(PROBE_BYTES));
    return true;
  } catch (error) {
    if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error))) return false;
    throw error;
  } finally {
    rmSync(probe, { force: true });
  }
}

/** Creates the data folder, and checks that we may write there. A full disk passes, as reads still work on it. */
export function prepareDataDir(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    hasRoomIn(dataDir);
  } catch (error) {
    throw new Error(`cannot write to the data folder ${dataDir} (${causeOf(error)}). Choose another with DATA_DIR`);
  }
}

export const sqliteFileIn = (dataDir: string) => join(dataDir, 'bientot.db');
export const keyFileIn = (dataDir: string) => join(dataDir, 'secret.key');
