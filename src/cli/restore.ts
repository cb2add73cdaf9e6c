import { verifyBackup } from '#server/backup/format.ts';
import { restoreBackup } from '#server/backup/restore.ts';
import type { Context } from '#server/platform/context.ts';
import { keyCheckOf } from '#server/platform/vault.ts';
import { createTally, placeOfKey, readFileArgument } from './backup-file.ts';
import { withData } from './with-data.ts';

export const usage = `Usage: bientot restore FILE

Fills an empty database, SQLite or PostgreSQL, from a backup of either. It uses the settings of "bientot serve".
A damaged file, or a database that has accounts, is refused with nothing changed.`;

export async function run(args: string[]): Promise<void> {
  const path = readFileArgument('restore', args);
  const header = await verifyBackup(path);
  await withData(
    async (ctx) => {
      const tally = createTally(header.rowCount);
      await restoreBackup(ctx, path, header, tally.add);
      console.log(
        `Restored the backup of ${header.createdAt.slice(0, 16).replace('T', ' ')} UTC: ${tally.describe()}.`,
      );
      const isSameKey = header.keyCheck === keyCheckOf(ctx.vault);
      console.log(isSameKey ? 'Its key is in place. You can start the server.' : await explainOtherKey(ctx));
    },
    { mayCreate: true },
  );
}

async function explainOtherKey({ db, config }: Context): Promise<string> {
  const connections = await db.selectFrom('calendarSources').select('id').where('sealed', 'is not', null).execute();
  return `It was made with another key. Put that one in ${placeOfKey(config)}, then start the server.
If the key is lost, start all the same. Accounts, chats, plans and calendar files don't need it, but:
  - calendar links and accounts (${connections.length}) must be reconnected by their owners
  - browsers subscribe to push again at their next launch
  - guests who left an e-mail address or turned on push hear no more of their plans
  - mail that was waiting is dropped`;
}
