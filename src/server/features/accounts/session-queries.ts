import type { Instant } from '#core/time/instant.ts';
import { insertInto, updateBy } from '#server/platform/db/by-key.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const insertSession = insertInto('sessions');
export const updateSession = updateBy('sessions', 'id');

export const findUserBySession = compiledOnce((db, tokenHash: string, now: Instant) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .selectAll('users')
    .select(['sessions.id as sessionId', 'expiresAt as sessionEndsAt', 'seenAt'])
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', now)
    .where('isSuspended', '=', 0),
);

export function listSessions(db: Database, userId: string, now: Instant) {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('userId', '=', userId)
    .where('expiresAt', '>', now)
    .orderBy('seenAt', 'desc')
    .execute();
}

export type SessionMatch = { tokenHash: string } | { userId: string; id?: string };

export function deleteSessions(db: Database, match: SessionMatch, keptId = '') {
  return db
    .deleteFrom('sessions')
    .where((row) => row.and(match))
    .where('id', '!=', keptId)
    .returningAll()
    .execute();
}
