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

/** Where a person's rows are. There is one range, or one for each of their rows in the table that owns this one. */
async function rangesOf({ db }: Context, { table, owner, pagedBy }: PersonalTable, userId: string) {
  const column = typeof owner === 'string' ? owner : owner.column;
  const owners =
    typeof owner === 'string'
      ? [{ id: userId }]
      : await db.selectFrom(owner.through).select('id').where('userId', '=', userId).execute();
  const tableKey: string[] = BACKUP_KEYS[table] ?? [];
  const key: string[] = pagedBy ?? (tableKey.length > 1 ? tableKey.filter((name) => name !== column) : tableKey);
  return owners.map(({ id }) => ({
    key,
    rowsAfter(last: Row | undefined) {
      const after = last ? sql`and (${listOf(key)}) > (${sql.join(key.map((name) => last[name]))})` : sql``;
      return sql`from ${sql.table(table)} where ${sql.ref(column)} = ${id} ${after}`;
    },
  }));
}

/** Reads these columns of a person's rows. Between two pages it holds neither a transaction nor a connection. */
export async function* readOwnedRows(ctx: Context, rule: PersonalTable, userId: string, columns: string[]) {
  for (const { key, rowsAfter } of await rangesOf(ctx, rule, userId)) {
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
}

export async function countOwnedRows(ctx: Context, rule: PersonalTable, userId: string): Promise<number> {
  let count = 0;
  for (const { key, rowsAfter } of await rangesOf(ctx, rule, userId)) {
    for (let last: Row | undefined; ; count += COUNT_STRIDE) {
      await giveWay(ctx);
      const rest = rowsAfter(last);
      const stride = sql<Row>`select ${listOf(key)} ${rest} order by ${listOf(key)} limit 1 offset ${sql.lit(COUNT_STRIDE - 1)}`;
      last = (await stride.execute(ctx.db)).rows[0];
      if (last) continue;
      count += (await sql<{ count: number }>`select count(*) as count ${rest}`.execute(ctx.db)).rows[0]?.count ?? 0;
      break;
    }
  }
  return count;
}
