import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { SECOND } from '#core/time/instant.ts';
import type { Log } from '../log.ts';
import type { Engine, Storage } from './engine.ts';

const [UNIQUE_VIOLATION, FOREIGN_KEY_VIOLATION, DEADLOCK] = ['23505', '23503', '40P01'];

const engine: Engine = {
  // A lock on a name, unlike one on a row, also covers a row that does not exist yet.
  async lock(transaction, names) {
    await sql`select pg_advisory_xact_lock(hashtextextended(name, 0)) from unnest(${names}::text[]) as name`.execute(
      transaction,
    );
  },
  async lockRow(transaction, table, id) {
    await sql`select from ${sql.table(table)} where id = ${id} for update`.execute(transaction);
  },
  // PostgreSQL makes its checkpoints in the background.
  checkpoint: async () => {},
  // PostgreSQL's autovacuum drops erased rows in its own time.
  scrub: async () => true,
  share: async () => true,
  isUniqueViolation: (error) => error instanceof pg.DatabaseError && error.code === UNIQUE_VIOLATION,
  // A foreign key fails when a row that the transaction had read is deleted before the transaction refers to it.
  isLostRace: (error) =>
    error instanceof pg.DatabaseError && (error.code === DEADLOCK || error.code === FOREIGN_KEY_VIOLATION),
};

export async function openPostgres(connectionString: string, log: Log): Promise<Storage> {
  // Our big integers are instants and counts, which all fit in a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10 * SECOND });
  // With no listener, a lost connection would end the process. With one, its query fails and the pool reconnects.
  pool.on('connect', (client) => client.on('error', (err) => log.warn({ err }, 'lost a database connection')));
  pool.on('error', () => {});
  await pool.query('select 1');
  return { db: new Kysely({ dialect: new PostgresDialect({ pool }) }), engine };
}
