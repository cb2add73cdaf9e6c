import { parseArgs } from 'node:util';
import { makeFirstAdminLink } from '#server/features/accounts/link-actions.ts';
import { countStrandedAccounts } from '#server/features/accounts/passkeys/access.ts';
import { readConfig } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { isDiskFull } from '#server/platform/db/full-disk.ts';
import { readEnvironment } from './environment.ts';
import { adviseOnAddress, runServer } from './run-server.ts';

export const usage = `Usage: bientot serve

Migrates the database, then serves the app and its API on one port.
Settings come from the environment or a .env file; docs/operations.md has them all.

  HOST, PORT     Where to listen (127.0.0.1, 3000)
  PUBLIC_URL     The address that people use (http://localhost:PORT)
  DATA_DIR       Where the SQLite database is kept (./data)
  DATABASE_URL   A PostgreSQL database to use instead`;

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  await runServer({ config: readConfig(readEnvironment()) }, advise);
}

async function advise(ctx: Context): Promise<string[]> {
  const { databaseUrl, dataDir, backups } = ctx.config;
  const adminLink = await makeFirstAdminLink(ctx).catch((error) =>
    isDiskFull(error) ? undefined : Promise.reject(error),
  );
  return [
    `Its data is ${databaseUrl ? 'at DATABASE_URL' : `in ${dataDir}`}. ${backups ? `Backups go to ${backups.folder}.` : 'Set BACKUP_DIR for daily backups.'}`,
    ...adviseOnAddress(ctx.config),
    ...(await adviseOnPasskeys(ctx)),
    ...(adminLink ? [`\nThere is no admin yet. Open this link to become one: ${adminLink}`] : []),
  ];
}

async function adviseOnPasskeys(ctx: Context): Promise<string[]> {
  const count = await countStrandedAccounts(ctx);
  if (count === 0) return [];
  return [
    `Accounts with no password, whose passkeys were made for another address: ${count}.`,
    'They can reset their password, or you can run: bientot admin reset-link EMAIL',
  ];
}
