import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context.ts';
import { giveWay } from '../fairness/give-way.ts';
import type { Tables } from './tables.ts';

/**
 * Divides a table into ranges of `size` rows along its key, and gives the condition for each. A statement that must
 * look at a whole table then runs once for each range, and requests are served in between.
 */
export async function* keyRangesOf<Table extends keyof Tables>(
  ctx: Context,
  table: Table,
  key: (keyof Tables[Table] & string)[],
  size: number,
): AsyncGenerator<RawBuilder<boolean>> {
  const columns = sql.join(key.map((name) => sql.ref(name)));
  for (let after = sql<boolean>`true`; ; ) {
    await giveWay(ctx);
    const { rows } = await sql<Tables[Table]>`
      select ${columns} from ${sql.table(table)} where ${after} order by ${columns} limit 1 offset ${size - 1}
    `.execute(ctx.db);
    const [last] = rows;
    if (!last) return yield after;
    const end = sql.join(key.map((name) => last[name]));
    yield sql<boolean>`${after} and (${columns}) <= (${end})`;
    after = sql<boolean>`(${columns}) > (${end})`;
  }
}
