import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from './cause.ts';

/** The size of the test file: more than SQLite needs to open a database that other processes can share. */
const PROBE_BYTES = 64 * 1024;

/** Creates the data folder and writes a test file, because permissions alone don't reveal a read-only or full disk. */
export function prepareDataDir(dataDir: string): void {
  const probe = join(dataDir, `.probe-${process.pid}`);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(probe, Buffer.alloc(PROBE_BYTES));
    rmSync(probe);
  } catch (error) {
    throw new Error(`cannot write to the data folder ${dataDir} (${causeOf(error)}). Choose another with DATA_DIR`);
  }
}

export const sqliteFileIn = (dataDir: string) => join(dataDir, 'bientot.db');
export const keyFileIn = (dataDir: string) => join(dataDir, 'secret.key');
