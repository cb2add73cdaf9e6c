import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL. No feature asks which one it has. */
export interface Engine {
  /** Makes other transactions that lock one of the same names wait until this one ends. */
  lock(transaction: Database, names: string[]): Promise<void>;
  /** Waits for the transactions that refer to this row, and makes any new reference to it wait until this one ends. */
  lockRow(transaction: Database, table: keyof Tables, id: string): Promise<void>;
  /** Moves what was written from the log to its place, so that a long run of writes does not end in one long pause. */
  checkpoint(db: Database): Promise<void>;
  /** Drops the copies of erased rows that the database still holds, if it can. False if a reader prevented that. */
  scrub(db: Database): Promise<boolean>;
  /** Lets other processes in again, if a full disk made us open the database alone. False while there is no room. */
  share(db: Database): Promise<boolean>;
  /** Copies the whole database to a file. PostgreSQL leaves that to its operator's tools. */
  keepCopy?(db: Database, path: string): Promise<void>;
  isUniqueViolation(error: unknown): boolean;
  /** Whether a transaction may have failed only because another ran at the same time. If so, nothing of it was kept. */
  isLostRace(error: unknown): boolean;
}

export interface Storage {
  db: Database;
  engine: Engine;
}
