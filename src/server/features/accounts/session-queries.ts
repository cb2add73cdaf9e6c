import { SESSION_LIFETIME, SESSION_USE_PRECISION, STAY_CONNECTED_LIFETIME } from '#contract/limits.ts';
import type { Instant } from '#core/time/instant.ts';
import { findBy, insertInto, updateBy } from '#server/platform/db/by-key.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const insertSession = insertInto('sessions');
export const findSession = findBy('sessions', 'id');
export const updateSession = updateBy('sessions', 'id');

const CALLER_SESSION = [
  'sessions.id as sessionId',
  'sessions.createdAt as sessionStartedAt',
  'expiresAt as sessionEndsAt',
  'seenAt',
] as const;

export const findUserBySession = compiledOnce((db, tokenHash: string, now: Instant) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .selectAll('users')
    .select(CALLER_SESSION)
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', now)
    .where('isSuspended', '=', 0),
);

export function listCallerSessions(db: Database, ids: string[]) {
  return db.selectFrom('sessions').select(CALLER_SESSION).where('id', 'in', ids).execute();
}

/** Leaves alone a session that has ended, or whose use another request has just recorded. */
export async function recordUse(db: Database, ids: string[], now: Instant) {
  await db
    .updateTable('sessions')
    .set((row) => ({
      seenAt: now,
      expiresAt: row
        .case()
        .when(row('expiresAt', '-', row.ref('createdAt')), '>', SESSION_LIFETIME)
        .then(now + STAY_CONNECTED_LIFETIME)
        .else(row.ref('expiresAt'))
        .end(),
    }))
    .where('id', 'in', ids)
    .where('expiresAt', '>', now)
    .where('seenAt', '<', now - SESSION_USE_PRECISION)
    .execute();
}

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
