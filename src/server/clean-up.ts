import { DAY, HOUR } from '#core/time/instant.ts';
import { dateAt, UTC } from '#core/time/zone.ts';
import { trimCalendars } from './features/calendars/source-actions.ts';
import { type JobKind, scheduleJob } from './platform/jobs/queue.ts';

const KEEPS_NOTIFICATIONS = 90 * DAY;

/** How long past marks and busy time are kept: a week more than calendars are read back. Only their owner sees them. */
const KEEPS_THE_PAST = 14 * DAY;

/** Deletes what has expired, and what nobody can see any more. */
export const cleanUpJob: JobKind = {
  name: 'clean up',
  lane: 'upkeep',
  isRoutine: true,
  async run(ctx, subject) {
    const { db, clock } = ctx;
    const now = clock.now();
    await db.deleteFrom('sessions').where('expiresAt', '<=', now).execute();
    await db.deleteFrom('accountLinks').where('expiresAt', '<=', now).execute();
    await db
      .deleteFrom('notifications')
      .where('createdAt', '<', now - KEEPS_NOTIFICATIONS)
      .execute();
    await db
      .deleteFrom('rangeMarks')
      .where('endsAt', '<', now - KEEPS_THE_PAST)
      .execute();
    await db
      .deleteFrom('slotMarks')
      .where('date', '<', dateAt(UTC, now - KEEPS_THE_PAST))
      .execute();
    await trimCalendars(ctx, now - KEEPS_THE_PAST);
    await scheduleJob(ctx, cleanUpJob.name, subject, now + HOUR);
  },
};
