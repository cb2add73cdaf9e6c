import type { Instant } from '#core/time/instant.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { SessionRow } from './rows.ts';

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

export async function insertSession(db: Database, session: SessionRow) {
  await db.insertInto('sessions').values(session).execute();
}

export async function setSeen(db: Database, id: string, seenAt: Instant) {
  await db.updateTable('sessions').set({ seenAt }).where('id', '=', id).execute();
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
