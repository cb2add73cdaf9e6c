import { sql } from 'kysely';
import { BACKUP_KEYS } from '#server/backup/tables.ts';
import type { Context } from '#server/platform/context.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import type { PersonalTable } from './rules.ts';

// Each query here starts from a key in an index and takes few rows, so it is short however much the person has.

export type Row = Record<string, unknown>;

const PAGE_LENGTH = 100;

/** Counting reads only the index, so it can take longer strides. */
const COUNT_STRIDE = 5000;

const listOf = (columns: string[]) => sql.join(columns.map((name) => sql.ref(name)));

/** Where a person's rows are, and the key that orders them. */
function rangeOf({ table, owner, pagedBy }: PersonalTable, userId: string) {
  const tableKey: string[] = BACKUP_KEYS[table] ?? [];
  const key: string[] = pagedBy ?? (tableKey.length > 1 ? tableKey.filter((name) => name !== owner) : tableKey);
  return {
    key,
    rowsAfter(last: Row | undefined) {
      const after = last ? sql`and (${listOf(key)}) > (${sql.join(key.map((name) => last[name]))})` : sql``;
      return sql`from ${sql.table(table)} where ${sql.ref(owner)} = ${userId} ${after}`;
    },
  };
}

/** Reads these columns of a person's rows. Between two pages it holds neither a transaction nor a connection. */
export async function* readOwnedRows(ctx: Context, rule: PersonalTable, userId: string, columns: string[]) {
  const { key, rowsAfter } = rangeOf(rule, userId);
  const selected = listOf([...new Set([...columns, ...key])]);
  let last: Row | undefined;
  do {
    const page = sql<Row>`select ${selected} ${rowsAfter(last)} order by ${listOf(key)} limit ${sql.lit(PAGE_LENGTH)}`;
    const { rows } = await page.execute(ctx.db);
    last = rows.at(PAGE_LENGTH - 1);
    // The key may be a column that is withheld, such as a token's hash.
    yield rows.map((row): Row => Object.fromEntries(columns.map((name) => [name, row[name]])));
  } while (last);
}

export async function countOwnedRows(ctx: Context, rule: PersonalTable, userId: string): Promise<number> {
  const { key, rowsAfter } = rangeOf(rule, userId);
  let last: Row | undefined;
  for (let count = 0; ; count += COUNT_STRIDE) {
    await giveWay(ctx);
    const rest = rowsAfter(last);
    const stride = sql<Row>`select ${listOf(key)} ${rest} order by ${listOf(key)} limit 1 offset ${sql.lit(COUNT_STRIDE - 1)}`;
    last = (await stride.execute(ctx.db)).rows[0];
    if (!last)
      return (
        count + ((await sql<{ count: number }>`select count(*) as count ${rest}`.execute(ctx.db)).rows[0]?.count ?? 0)
      );
  }
}
