import { writeBackup } from '#server/backup/write.ts';
import { createTally, placeOfKey, readFileArgument } from './backup-file.ts';
import { withData } from './with-data.ts';

export const usage = `Usage: bientot backup FILE

Writes a whole, consistent copy of the database, in one format for SQLite and PostgreSQL.
It uses the settings of "bientot serve", and works beside a running server.`;

export async function run(args: string[]): Promise<void> {
  const path = readFileArgument('backup', args);
  await withData(async (ctx) => {
    const tally = createTally();
    await writeBackup(ctx, path, tally.add);
    console.log(`Wrote ${path}: ${tally.describe()}.
It is not encrypted, so keep it private.
The key (${placeOfKey(ctx.config)}) is not in the backup. Keep a copy apart, or calendars will have to be reconnected.`);
  });
}
