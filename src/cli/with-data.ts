import { existsSync } from 'node:fs';
import { readConfig } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { keyFileIn, prepareDataDir, sqliteFileIn } from '#server/platform/data-dir.ts';
import { closeContext, openContext } from '#server/platform/open-context.ts';
import { WIRING } from '#server/wiring.ts';
import { readEnvironment } from './environment.ts';

/** Opens the server's database for one piece of work, without migrating it. A server may be running on it. */
export async function withData<T>(work: (ctx: Context) => Promise<T>, { mayCreate = false } = {}): Promise<T> {
  const config = readConfig({ LOG_LEVEL: 'warn', ...readEnvironment() });
  if (!mayCreate && !config.databaseUrl && !existsSync(sqliteFileIn(config.dataDir))) {
    throw new Error(`there is no database in ${config.dataDir}. Run this where the server runs, or set DATA_DIR`);
  }
  // A key made here would not be the server's, and a backup would name it as the one to keep.
  if (!mayCreate && !config.secretKey && !existsSync(keyFileIn(config.dataDir))) {
    throw new Error(`there is no key in ${config.dataDir}. Set the server's SECRET_KEY, or its DATA_DIR`);
  }
  if (mayCreate) prepareDataDir(config.dataDir);
  const ctx = await openContext({ config, workerFolder: '' }, WIRING, new AbortController().signal);
  return work(ctx).finally(() => closeContext(ctx));
}
