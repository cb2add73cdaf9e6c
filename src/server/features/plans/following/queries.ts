import type { Instant } from '#core/time/instant.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import type { Database } from '#server/platform/db/engine.ts';

/** The polls, with some time still ahead, that these people's calendars answer. */
export function listFollowed(db: Database, userIds: string[], now: Instant) {
  return db
    .selectFrom('participants')
    .innerJoin('events', 'events.id', 'eventId')
    .select(['eventId', 'userId'])
    .where('userId', 'in', anyOf(userIds))
    .where('followsCalendar', '=', 1)
    .where('state', '=', 'polling')
    .where('endsAt', '>', now)
    .orderBy('eventId')
    .execute();
}
