import type { Source } from '#contract/calendars/calendars.ts';
import type { SyncProblem } from '#contract/calendars/sync-problems.ts';
import type { BusyStatus } from '#core/availability/status.ts';
import type { SplitBusy } from '#core/icalendar/all-day.ts';
import type { Reach } from '#core/icalendar/reach.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Flag } from '#server/platform/db/flag.ts';
import type { Json } from '#server/platform/db/json.ts';

export type CalendarChoice = Source['calendars'][number];

interface CalendarReach extends Reach {
  calendarId: string;
}

export interface SourceRow {
  id: string;
  userId: string;
  kind: Source['kind'];
  /** A file's name, or a keyed digest of a link or account. A new source with the same key replaces this one. */
  accountKey: string;
  name: string;
  /** A connection's address, password or tokens, encrypted. */
  sealed: string | null;
  calendars: Json<CalendarChoice[]>;
  /** Raised when the owner changes the source, so that a sync that is under way discards its result. */
  revision: number;
  /** A hash of all that the busy time depends on, if the provider gives versions. For a file, a hash of zone rules. */
  fingerprint: string | null;
  state: Source['state'];
  problem: SyncProblem | null;
  /** How many syncs have failed in a row. */
  failures: number;
  warnings: number;
  /** The names of the calendars that the server lists, but does not let us read. */
  forbiddenCalendars: Json<string[]>;
  /** The range that was read. The source covers less of it if `reaches` lists a short calendar. */
  coversFrom: Instant;
  coversTo: Instant;
  reaches: Json<CalendarReach[]>;
  /** How far the owner says that a short calendar reaches, by its id. A sync never writes it. */
  reachMonths: Json<Record<string, number>>;
  /** Set for a file whose all-day events are in `fileIntervals`, or that is known to have none. */
  isSplit: Flag;
  /** For a file whose all-day events had to be guessed, the zone in which its busy time filled whole dates. */
  guessedIn: string | null;
  attemptedAt: Instant;
  syncedAt: Instant;
  confirmedAt: Instant;
  createdAt: Instant;
}

/** A source's busy time. No column can hold any text from a calendar. */
export interface BusyIntervalRow {
  sourceId: string;
  startsAt: Instant;
  endsAt: Instant;
  status: BusyStatus;
  knownSince: Instant;
}

/**
 * The same busy time with its all-day events apart, for a file that has some. It is read only when the owner changes
 * zone, to work out the file's `busyIntervals` again. The ends of `days` are wall times.
 */
export interface FileIntervalRow extends Omit<BusyIntervalRow, 'knownSince'> {
  part: keyof SplitBusy;
}

declare module '#server/platform/db/tables.ts' {
  interface Tables {
    calendarSources: SourceRow;
    busyIntervals: BusyIntervalRow;
    fileIntervals: FileIntervalRow;
  }
}
