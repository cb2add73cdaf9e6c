import type { DataSection } from '#contract/personal-data/sections.ts';
import { formatInstant } from '#core/time/instant.ts';
import { findUserBy } from '#server/features/accounts/queries.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay, mapGivingWay } from '#server/platform/fairness/give-way.ts';
import type { Row } from './owned-rows.ts';
import { SECTIONS, type Section } from './sections.ts';

/** No count or size comes near this number, so the export writes every larger one as a date and time. */
const YEAR_2001 = 1e12;

export const isInstant = (value: unknown): value is number => typeof value === 'number' && value >= YEAR_2001;

export async function countPersonalData(ctx: Context, user: UserRow) {
  const counts = await mapGivingWay(ctx, SECTIONS, async ({ name, count }) => [name, await count(ctx, user)]);
  return Object.fromEntries(counts) as Record<DataSection, number>;
}

export const exportPersonalData = (ctx: Context, user: UserRow) => logFailure(ctx, writeSections(ctx, user, SECTIONS));

/** Once a reply has begun, the server's handler of errors does not see its failure. */
export async function* logFailure<Piece>(ctx: Context, pieces: AsyncIterable<Piece>): AsyncIterable<Piece> {
  try {
    yield* pieces;
  } catch (err) {
    ctx.log.warn({ err }, 'an export failed');
    throw err;
  }
}

/** Gives a function for the columns of a table, in the database's order. */
export async function readColumns({ db }: Context) {
  const tables = await db.introspection.getTables();
  return (table: string) => tables.find(({ name }) => name === table)?.columns.map(({ name }) => name) ?? [];
}

/**
 * Gives the file in pieces, and reads each from the database only when it is asked for. Together they are what
 * `JSON.stringify(sections, null, 1)` would write. A failure breaks the download before the file's closing brace.
 */
export async function* writeSections(ctx: Context, user: UserRow, sections: Section[]): AsyncIterable<string> {
  const columnsOf = await readColumns(ctx);
  for (const [index, { name, pages }] of sections.entries()) {
    yield `${index === 0 ? '{' : ','}\n "${name}": `;
    yield* writeList(ctx, pages(ctx, user, columnsOf));
  }
  // An erasure starts by suspending the account. If one has begun, rows may have gone before they were read.
  if ((await findUserBy(ctx.db, 'id', user.id))?.isSuspended !== 0)
    throw new Error('the account was suspended or erased during its export');
  yield '\n}';
}

async function* writeList(ctx: Context, pages: AsyncIterable<Row[]>) {
  let isEmpty = true;
  for await (const rows of pages) {
    await giveWay(ctx);
    if (rows.length === 0) continue;
    yield `${isEmpty ? '[' : ','}${(await mapGivingWay(ctx, rows, writeRow)).join(',')}`;
    isEmpty = false;
  }
  yield isEmpty ? '[]' : '\n ]';
}

const readably = (_: string, value: unknown) => (isInstant(value) ? formatInstant(value) : value);

/** A row is two levels deep in the file. JSON escapes the line breaks in a text, so each one here starts a line. */
const writeRow = (row: Row) => `\n${JSON.stringify(row, readably, 1)}`.replaceAll('\n', '\n  ');
