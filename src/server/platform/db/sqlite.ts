import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { performance } from 'node:perf_hooks';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import { hasRoomIn, sqliteFileIn } from '../data-dir.ts';
import type { Engine, Storage } from './engine.ts';
import { isDiskFull } from './full-disk.ts';

/** Empties the write-ahead log, or gives up at once: waiting for a reader, such as a backup, would block the thread. */
function emptyLogAtOnce(file: Sqlite.Database): boolean {
  const patience = file.pragma('busy_timeout', { simple: true });
  file.pragma('busy_timeout = 0');
  try {
    return file.pragma('wal_checkpoint(truncate)', { simple: true }) === 0;
  } finally {
    file.pragma(`busy_timeout = ${patience}`);
  }
}

function share(file: Sqlite.Database): boolean {
  if (file.pragma('locking_mode', { simple: true }) === 'normal') return true;
  if (!hasRoomIn(dirname(file.name))) return false;
  try {
    // The way of locking can change only while there is no write-ahead log.
    for (const pragma of ['journal_mode = delete', 'locking_mode = normal', 'journal_mode = wal', 'schema_version'])
      file.pragma(pragma);
    return true;
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    file.pragma('locking_mode = exclusive');
    return false;
  }
}

const engineOf = (file: Sqlite.Database): Engine => ({
  // No lock is needed, because a write transaction already holds the whole file.
  lock: async () => {},
  lockRow: async () => {},
  isLostRace: () => false,
  checkpoint: (db) => db.connection().execute(async () => checkpoint(file)),
  scrub: (db) => db.connection().execute(async () => emptyLogAtOnce(file)),
  share: (db) => db.connection().execute(async () => share(file)),
  async keepCopy(db, path) {
    rmSync(path, { force: true });
    await db.executeQuery(CompiledQuery.raw('vacuum into ?', [path]));
  },
  isUniqueViolation: (error) =>
    error instanceof Sqlite.SqliteError && /^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)$/.test(error.code),
});

/** Begins writes as `immediate`, which waits for another process's write. A deferred transaction would fail instead. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }

  /** On a full disk SQLite has already rolled back. Its error about a second rollback would hide the real cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super
      .rollbackTransaction(connection)
      .catch((error: Error) => error.message.includes('no transaction is active') || Promise.reject(error));
  }
}

/** Tells Kysely that SQLite can roll back schema changes. Otherwise a failed migration would be left half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

const MAX_KEPT_STATEMENTS = 500;
const MAX_KEPT_SQL_LENGTH = 2000;

/** Caches prepared statements, because preparing a short statement takes longer than running it. */
function keepingStatements(file: Sqlite.Database): SqliteDatabase {
  const kept = new Map<string, Sqlite.Statement>();
  return {
    close: () => file.close(),
    prepare(sql) {
      if (kept.size >= MAX_KEPT_STATEMENTS) kept.clear();
      const statement = kept.get(sql) ?? file.prepare(sql);
      if (sql.length <= MAX_KEPT_SQL_LENGTH) kept.set(sql, statement);
      return statement;
    },
  };
}

/**
 * Processes share the write-ahead log's index through a file, which the first of them creates. If the disk is too full
 * for that file, we open the database exclusively and keep the index in memory, so that a backup can still be taken.
 */
function openFile(path: string, lockingMode: 'normal' | 'exclusive' = 'normal'): Sqlite.Database {
  const file = new Sqlite(path);
  try {
    file.pragma(`locking_mode = ${lockingMode}`);
    file.pragma('journal_mode = WAL');
    return file;
  } catch (error) {
    file.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_IOERR_SHMSIZE')
      return openFile(path, 'exclusive');
    throw error;
  }
}

const CHECKPOINT_INTERVAL = 200;

/** Above this share of its time, the thread counts as having no time to spare. */
const BUSY_SHARE = 0.8;

/**
 * A checkpoint moves the log's pages into the database, and nothing is served meanwhile. While there is time to spare,
 * many small ones keep each pause to a few milliseconds. Under full load they are left to SQLite, as rare ones cost less.
 */
function checkpointInSpareTime(file: Sqlite.Database): void {
  let earlier = performance.eventLoopUtilization();
  const timer = setInterval(() => {
    const { utilization } = performance.eventLoopUtilization(earlier);
    earlier = performance.eventLoopUtilization();
    if (!file.open) clearInterval(timer);
    else if (utilization < BUSY_SHARE && !file.inTransaction) checkpoint(file);
  }, CHECKPOINT_INTERVAL).unref();
}

function checkpoint(file: Sqlite.Database): void {
  try {
    file.pragma('wal_checkpoint(passive)');
  } catch {
    // The pages are safe in the log, as on a full disk. A lasting fault shows in the next write, which reports it.
  }
}

export function openSqlite(dataDir: string): Storage {
  const file = openFile(sqliteFileIn(dataDir));
  file.pragma('synchronous = FULL');
  // Every 40 MB, not the default 4, a checkpoint rewrites a busy page less often.
  file.pragma('wal_autocheckpoint = 10000');
  // The system already caches the file, so a second large cache would only take memory.
  file.pragma('cache_size = -4000');
  file.pragma('foreign_keys = ON');
  // What is erased must not linger in the file's free pages.
  file.pragma('secure_delete = ON');
  checkpointInSpareTime(file);
  const database = keepingStatements(file);
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new ImmediateDriver({ database });
  dialect.createAdapter = () => new TransactionalAdapter();
  return { db: new Kysely({ dialect }), engine: engineOf(file) };
}
