import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { MIGRATIONS } from '#server/migrations/in-order.ts';
import { causeOf } from '#server/platform/cause.ts';

// A backup is gzipped JSON, one value on each line: a header, pages of rows, and an end. gzip's checksum covers it all.

export const FORMAT = 'bientot backup';

const header = z.object({
  format: z.literal(FORMAT),
  createdAt: z.string(),
  migrations: z.array(z.string()),
  keyCheck: z.string(),
});
const cell = z.union([z.string(), z.number(), z.null(), z.object({ base64: z.string() })]);
const page = z.object({ table: z.string(), columns: z.array(z.string()), rows: z.array(z.array(cell)) });
const end = z.object({ rowCount: z.number() });
const line = z.union([page, header, end]);

export type Header = z.output<typeof header>;
export type Page = z.output<typeof page>;

export const toCell = (value: unknown) => (value instanceof Buffer ? { base64: value.toString('base64') } : value);
export const fromCell = (value: Page['rows'][number][number]) =>
  value && typeof value === 'object' ? Buffer.from(value.base64, 'base64') : value;

export async function* readLines(path: string): AsyncGenerator<z.output<typeof line>> {
  let unfinished = '';
  for await (const chunk of pipeline(
    createReadStream(path),
    createGunzip({ chunkSize: 256 * 1024 }),
    () => {},
  ).setEncoding('utf8')) {
    const [first, ...rest] = String(chunk).split('\n');
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? '';
    for (const text of lines) yield line.parse(JSON.parse(text));
  }
}

export async function startsAsBackup(path: string): Promise<boolean> {
  const lines = readLines(path);
  const first = await lines.next().catch(() => undefined);
  await lines.return(undefined);
  return header.safeParse(first?.value).success;
}

function refuseIfNewer({ migrations }: Header): void {
  if (migrations.every((name) => name in MIGRATIONS)) return;
  throw new Error('the backup was written by a newer version of Bientôt. Upgrade first: nothing was changed');
}

/** Reads the whole file, and changes nothing. */
export async function verifyBackup(path: string): Promise<Header & { rowCount: number }> {
  const damaged = (cause: string) =>
    new Error(`${path} is damaged, or is no Bientôt backup (${cause}). Nothing was changed`);
  let found: Header | undefined;
  let [rowCount, promised] = [0, -1];
  try {
    for await (const value of readLines(path)) {
      if ('format' in value) found = value;
      else if ('rows' in value) rowCount += value.rows.length;
      else promised = value.rowCount;
    }
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw new Error(`cannot read ${path} (${causeOf(error)})`);
    throw damaged(error instanceof Error && 'errno' in error ? error.message : 'unreadable contents');
  }
  if (!found || promised !== rowCount) throw damaged('a part is missing');
  refuseIfNewer(found);
  return { ...found, rowCount };
}
