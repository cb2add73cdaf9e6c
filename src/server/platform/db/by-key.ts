import { type Kysely, sql } from 'kysely';
import { anyOf } from './any-of.ts';
import { inBatches } from './batches.ts';
import type { Database } from './engine.ts';
import type { Tables } from './tables.ts';

// Each function here makes a query that needs only a table and a key. A feature gives the result a name, in its queries.

type Column<Table extends keyof Tables> = keyof Tables[Table] & string;

/** A value for each column of the key, or a list of values of which any one matches. Other properties are ignored. */
type Key<Row, Name extends keyof Row> = { [One in Name]: NonNullable<Row[One]> | (Row[One] & string)[] };

/** Kysely can't check a query whose table is a type parameter, so the signatures below do the checking. */
const unchecked = (db: Database) => db as unknown as Kysely<Record<string, Record<string, unknown>>>;

function matching<Name extends string>(columns: Name[], key: Record<Name, unknown>) {
  const conditions = columns.map((name) => {
    const value = key[name];
    return Array.isArray(value)
      ? sql`${sql.ref(name)} in (${sql.join(anyOf(value))})`
      : sql`${sql.ref(name)} = ${value}`;
  });
  return sql<boolean>`${sql.join(conditions, sql` and `)}`;
}

export function listBy<Table extends keyof Tables, Name extends Column<Table>>(table: Table, ...columns: Name[]) {
  return async (db: Database, key: Key<Tables[Table], Name>) => {
    const rows = await unchecked(db).selectFrom<string>(table).selectAll().where(matching(columns, key)).execute();
    return rows as Tables[Table][];
  };
}

export function findBy<Table extends keyof Tables, Name extends Column<Table>>(table: Table, ...columns: Name[]) {
  const list = listBy(table, ...columns);
  return async (db: Database, key: Key<Tables[Table], Name>) => (await list(db, key)).at(0);
}

/** A column whose change is undefined stays as it is. */
export function updateBy<Table extends keyof Tables, Name extends Column<Table>>(table: Table, ...columns: Name[]) {
  return async (db: Database, key: Key<Tables[Table], Name>, changes: Partial<Tables[Table]>) => {
    if (Object.values(changes).every((value) => value === undefined)) return;
    await unchecked(db).updateTable<string>(table).set(changes).where(matching(columns, key)).execute();
  };
}

export function deleteBy<Table extends keyof Tables, Name extends Column<Table>>(table: Table, ...columns: Name[]) {
  return async (db: Database, key: Key<Tables[Table], Name>) => {
    await unchecked(db).deleteFrom<string>(table).where(matching(columns, key)).execute();
  };
}

/** One row, or any number of them, even none. */
type Rows<Table extends keyof Tables> = Tables[Table] | Tables[Table][];

export function insertInto<Table extends keyof Tables>(table: Table) {
  return async (db: Database, rows: Rows<Table>) => {
    for (const batch of inBatches<object>([rows].flat())) {
      await unchecked(db).insertInto<string>(table).values(batch).execute();
    }
  };
}

/** Where a row with the same `key` is already stored, it takes the new values of `replaced`: by default, of every column. */
export function upsertInto<Table extends keyof Tables>(table: Table, key: Column<Table>[], replaced?: Column<Table>[]) {
  return async (db: Database, rows: Rows<Table>) => {
    for (const batch of inBatches<object>([rows].flat())) {
      const names = replaced ?? Object.keys(batch[0] ?? {}).filter((name) => !key.some((part) => part === name));
      const changes = Object.fromEntries(names.map((name) => [name, sql.ref(`excluded.${name}`)]));
      await unchecked(db)
        .insertInto<string>(table)
        .values(batch)
        .onConflict((on) => (names.length > 0 ? on.columns(key).doUpdateSet(changes) : on.columns(key).doNothing()))
        .execute();
    }
  };
}

/** Where a row with the same `key` is already stored, it stays as it is. */
export function insertIfNew<Table extends keyof Tables>(table: Table, key: Column<Table>[]) {
  return upsertInto(table, key, []);
}
