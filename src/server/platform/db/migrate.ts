import { join } from 'node:path';
import { type Migration, Migrator, sql } from 'kysely';
import { causeOf } from '../cause.ts';
import type { Context } from '../context.ts';
import type { Database } from './engine.ts';

export type Migrations = Record<string, Migration>;

/** The migrations that a database has had, in order. It refuses one that a newer version wrote. */
export async function listApplied(db: Database, migrations: Migrations): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  const applied = (await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db)).rows.map(
    ({ name }) => name,
  );
  if (applied.every((name) => name in migrations)) return applied;
  throw new Error('the database was written by a newer version of Bientôt. Upgrade, or restore an older backup');
}

/** Applies what is missing, all or nothing. Nodes that start together take turns. */
export async function migrate(db: Database, migrations: Migrations): Promise<void> {
  await listApplied(db, migrations);
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw new Error(`cannot migrate the database, which is unchanged (${causeOf(error)})`);
}

/** Migrates, having first set aside a copy that the previous version can still open. */
export async function upgrade({ db, engine, config, log }: Context, migrations: Migrations): Promise<void> {
  const applied = await listApplied(db, migrations);
  if (engine.keepCopy && applied.length > 0 && applied.length < Object.keys(migrations).length) {
    const path = join(config.dataDir, `bientot-before-${Object.keys(migrations).at(-1)}.db`);
    await engine
      .keepCopy(db, path)
      .catch((error: unknown) =>
        Promise.reject(new Error(`cannot copy the database before upgrading it (${causeOf(error)})`)),
      );
    log.info({ path }, 'kept a copy of the database before upgrading it');
  }
  await migrate(db, migrations);
}
