import { sql } from 'kysely';
import { MEGABYTE } from '#contract/limits.ts';
import { anyOf } from './any-of.ts';
import type { Database } from './engine.ts';
import type { Tables } from './tables.ts';

// Each function here deletes as much as fits in one short step, and gives false if there was nothing to delete.

const ROWS_PER_STEP = 100;

/** SQLite overwrites what is deleted, so the time that images take follows their size. */
const BYTES_PER_STEP = MEGABYTE / 2;

/** `match` must be the start of an index, and `key` the table's key. */
export async function deleteSomeRows(
  db: Database,
  table: keyof Tables,
  key: string[],
  match: { column: string; value: string },
): Promise<boolean> {
  const [name, columns] = [sql.table(table), sql.join(key.map((column) => sql.ref(column)))];
  const some = sql`select ${columns} from ${name} where ${sql.ref(match.column)} = ${match.value} limit ${ROWS_PER_STEP}`;
  return Boolean((await sql`delete from ${name} where (${columns}) in (${some})`.execute(db)).numAffectedRows);
}

export async function deleteSomeImages(db: Database, column: 'id' | 'userId', values: string[]): Promise<boolean> {
  const images = db.selectFrom('images').select(['id', 'size']).where(column, 'in', anyOf(values));
  const ids: string[] = [];
  let bytes = 0;
  for (const { id, size } of await images.limit(ROWS_PER_STEP).execute()) {
    if (bytes >= BYTES_PER_STEP) break;
    ids.push(id);
    bytes += size;
  }
  if (ids.length > 0) await db.deleteFrom('images').where('id', 'in', ids).execute();
  return ids.length > 0;
}
