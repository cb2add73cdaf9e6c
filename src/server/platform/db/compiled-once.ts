import type { Compilable, CompiledQuery } from 'kysely';
import { inBatches } from './batches.ts';
import type { Database, Engine, Storage } from './engine.ts';

// Building a query's SQL takes longer than running it. The queries of every request and of every message are therefore
// built once, with placeholders. So `build` must use its arguments only as values in the query.

const STAND_IN = '\0';

/** Gives a function that runs the query, with each placeholder replaced by the value at its index. */
function toTemplate<Row>(query: CompiledQuery<Row>) {
  const indexes = query.parameters.map((value) =>
    typeof value === 'string' && value.startsWith(STAND_IN) ? Number(value.slice(1)) : undefined,
  );
  return async (db: Database, values: unknown[]): Promise<Row[]> => {
    const parameters = indexes.map((index, place) => (index === undefined ? query.parameters[place] : values[index]));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

type Template<Row> = ReturnType<typeof toTemplate<Row>>;

/** For a query that gives one row. */
export function compiledOnce<Args extends (string | number)[], Row>(
  build: (db: Database, ...args: Args) => Compilable<Row>,
) {
  const templates = new WeakMap<Engine, Template<Row>>();
  return async ({ db, engine }: Storage, ...args: Args): Promise<Row | undefined> => {
    const template =
      templates.get(engine) ?? toTemplate(build(db, ...(args.map((_, index) => STAND_IN + index) as Args)).compile());
    templates.set(engine, template);
    return (await template(db, args))[0];
  };
}

/** A longer list takes several statements, which bounds how many forms of a query are kept. */
const LONGEST_LIST = 25;

/** For a query about a list, which is built once for each length. `fields` are the only ones that `build` is given. */
export function compiledForEachLength<Field extends string, Item extends Record<Field, unknown>, Row>(
  fields: readonly Field[],
  build: (db: Database, items: Item[]) => Compilable<Row>,
) {
  const templates = new WeakMap<Engine, Template<Row>[]>();
  const standIn = (_: Item, index: number) =>
    Object.fromEntries(fields.map((field, place) => [field, STAND_IN + (index * fields.length + place)])) as Item;
  return async ({ db, engine }: Storage, items: Item[]): Promise<Row[]> => {
    const byLength = templates.get(engine) ?? [];
    templates.set(engine, byLength);
    const rows: Row[] = [];
    for (const batch of inBatches(items, LONGEST_LIST)) {
      const template = byLength[batch.length] ?? toTemplate(build(db, batch.map(standIn)).compile());
      byLength[batch.length] = template;
      const values: unknown[] = [];
      for (const item of batch) for (const field of fields) values.push(item[field]);
      rows.push(...(await template(db, values)));
    }
    return rows;
  };
}
