import { parseArgs } from 'node:util';
import type { Progress } from '#server/backup/write.ts';
import type { Config } from '#server/platform/config.ts';
import { keyFileIn } from '#server/platform/data-dir.ts';

export function readFileArgument(command: string, args: string[]): string {
  const [path, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!path || extra.length > 0) throw new Error(`name one file, as in "bientot ${command} club.backup"`);
  return path;
}

export const placeOfKey = ({ secretKey, dataDir }: Config) => (secretKey ? 'SECRET_KEY' : keyFileIn(dataDir));

const ROWS_BETWEEN_LINES = 100_000;

/** The tables whose counts are printed, so that an operator can recognise a backup. */
const NOUNS = { users: 'account', messages: 'message', events: 'plan', calendarSources: 'calendar', images: 'image' };

/** Counts the rows that pass, and prints a line now and then when they are many. */
export function createTally(total?: number) {
  const counts = new Map<string, number>();
  let rowsSoFar = 0;
  let nextLineAt = ROWS_BETWEEN_LINES;
  const add: Progress = (table, rowCount) => {
    counts.set(table, (counts.get(table) ?? 0) + rowCount);
    rowsSoFar += rowCount;
    if (rowsSoFar < nextLineAt) return;
    nextLineAt += ROWS_BETWEEN_LINES;
    console.log(`${rowsSoFar}${total === undefined ? '' : ` of ${total}`} rows…`);
  };
  const countOf = ([table, noun]: [string, string]) => {
    const count = counts.get(table) ?? 0;
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
  };
  return { add, describe: () => `${Object.entries(NOUNS).map(countOf).join(', ')} (${rowsSoFar} rows in all)` };
}
