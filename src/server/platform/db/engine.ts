import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL. No feature asks which one it has. */
export interface Engine {
  /** Makes other transactions that lock one of the same names wait until this one ends. */
  lock(transaction: Database, names: string[]): Promise<void>;
  /** Drops the copies of erased rows that the database still holds, if it can. False if a reader prevented that. */
  scrub(db: Database): Promise<boolean>;
  /** Copies the whole database to a file. PostgreSQL leaves that to its operator's tools. */
  keepCopy?(db: Database, path: string): Promise<void>;
  isUniqueViolation(error: unknown): boolean;
}

export interface Storage {
  db: Database;
  engine: Engine;
}
