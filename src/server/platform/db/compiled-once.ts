import type { Compilable, CompiledQuery } from 'kysely';
import type { Database, Engine, Storage } from './engine.ts';

const STAND_IN = '\0';

/**
 * Compiles a one-row query once, for queries that every request makes: building the SQL takes longer than running it.
 * `build` is called once with placeholders, so it must use its arguments only as values in the query.
 */
export function compiledOnce<Args extends (string | number)[], Row>(
  build: (db: Database, ...args: Args) => Compilable<Row>,
) {
  const compiled = new Map<Engine, CompiledQuery<Row>>();
  return async ({ db, engine }: Storage, ...args: Args): Promise<Row | undefined> => {
    const query =
      compiled.get(engine) ?? build(db, ...(args.map((_, index) => `${STAND_IN}${index}`) as Args)).compile();
    compiled.set(engine, query);
    const parameters = query.parameters.map((value) =>
      typeof value === 'string' && value.startsWith(STAND_IN) ? args[Number(value.slice(1))] : value,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows[0];
  };
}
