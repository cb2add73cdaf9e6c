import type { Instant } from '#core/time/instant.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { findBy, insertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { PushSubscriptionRow } from './rows.ts';

export const insertSubscription = insertInto('pushSubscriptions');
export const findSubscription = findBy('pushSubscriptions', 'sessionId');

export function listDevices(db: Database, userIds: string[]) {
  return db.selectFrom('pushSubscriptions').select('sessionId').where('userId', 'in', anyOf(userIds)).execute();
}

/** Finds a subscribed browser and its owner. A browser whose session has expired is not found. */
export function findDevice(db: Database, sessionId: string, now: Instant) {
  return db
    .selectFrom('pushSubscriptions')
    .innerJoin('sessions', 'sessions.id', 'sessionId')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .selectAll('users')
    .select(['sessionId', 'sessions.userId', 'endpoint', 'p256dh', 'auth'])
    .where('sessionId', '=', sessionId)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
}

/** An empty match deletes every subscription. */
export async function deleteSubscriptions(db: Database, match: Partial<PushSubscriptionRow>) {
  await db
    .deleteFrom('pushSubscriptions')
    .where((row) => row.and(match))
    .execute();
}
