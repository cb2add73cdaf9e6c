import { type RawBuilder, sql } from 'kysely';

/** For `doUpdateSet`: where a row already exists, these columns take the values of the row that was to be inserted. */
export function incoming<Row>(...columns: (keyof Row & string)[]) {
  const values = columns.map((name) => [name, sql.ref(`excluded.${name}`)]);
  return Object.fromEntries(values) as { [Name in keyof Row]?: RawBuilder<Row[Name]> };
}
