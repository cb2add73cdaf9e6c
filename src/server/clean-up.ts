import { sql } from 'kysely';
import { DAY, HOUR } from '#core/time/instant.ts';
import { dateAt, UTC } from '#core/time/zone.ts';
import { BACKUP_KEYS } from './backup/tables.ts';
import { ASK_LIFETIME } from './features/availability/ask-queries.ts';
import { trimCalendars } from './features/calendars/source-actions.ts';
import type { Context } from './platform/context.ts';
import { keyRangesOf } from './platform/db/key-ranges.ts';
import type { Tables } from './platform/db/tables.ts';
import { type JobKind, scheduleJob } from './platform/jobs/queue.ts';

const KEEPS_NOTIFICATIONS = 90 * DAY;

/** How long past marks and busy time are kept: a week more than calendars are read back. Only their owner sees them. */
const KEEPS_THE_PAST = 14 * DAY;

const ROWS_A_STEP = 500;

/** Deletes what has expired, and what nobody can see any more. */
export const cleanUpJob: JobKind = {
  name: 'clean up',
  lane: 'upkeep',
  isRoutine: true,
  async run(ctx, subject) {
    const now = ctx.clock.now();
    await deleteBefore(ctx, 'sessions', 'expiresAt', now);
    await deleteBefore(ctx, 'accountLinks', 'expiresAt', now);
    await deleteBefore(ctx, 'spentChallenges', 'expiresAt', now);
    await deleteBefore(ctx, 'notifications', 'createdAt', now - KEEPS_NOTIFICATIONS);
    await deleteBefore(ctx, 'reports', 'keptUntil', now);
    await deleteBefore(ctx, 'availabilityAsks', 'createdAt', now - ASK_LIFETIME);
    await deleteBefore(ctx, 'guestContacts', 'keptUntil', now);
    await deleteBefore(ctx, 'guestFeeds', 'keptUntil', now);
    await deleteBefore(ctx, 'rangeMarks', 'endsAt', now - KEEPS_THE_PAST);
    await deleteBefore(ctx, 'slotMarks', 'date', dateAt(UTC, now - KEEPS_THE_PAST));
    await trimCalendars(ctx, now - KEEPS_THE_PAST);
    await scheduleJob(ctx, cleanUpJob.name, subject, now + HOUR);
  },
};

async function deleteBefore<Table extends keyof Tables, Column extends keyof Tables[Table] & string>(
  ctx: Context,
  table: Table,
  column: Column,
  limit: Tables[Table][Column],
): Promise<void> {
  for await (const range of keyRangesOf(ctx, table, BACKUP_KEYS[table] ?? [], ROWS_A_STEP)) {
    await sql`delete from ${sql.table(table)} where ${range} and ${sql.ref(column)} < ${limit}`.execute(ctx.db);
  }
}
