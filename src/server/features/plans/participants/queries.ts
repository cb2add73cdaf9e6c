import { deleteBy, findBy, insertInto, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const findRemoval = findBy('removedParticipants', 'eventId', 'userId');
export const insertRemoval = insertInto('removedParticipants');
export const deleteRemovals = deleteBy('removedParticipants', 'eventId', 'userId');
export const findHandover = findBy('handovers', 'userId', 'planId');
export const saveHandovers = upsertInto('handovers', ['userId', 'planId']);

export function listHosted(db: Database, hostId: string) {
  const hosted = db.selectFrom('events').select(['id', 'state', 'endsAt']).where('hostId', '=', hostId);
  return hosted.orderBy('startsAt').orderBy('id').execute();
}

export function listCoHosted(db: Database, hostId: string, coHostId: string) {
  const theirs = db
    .selectFrom('participants')
    .select('eventId')
    .where('userId', '=', coHostId)
    .where('isCoHost', '=', 1);
  return db
    .selectFrom('events')
    .select('id')
    .where('hostId', '=', hostId)
    .where('id', 'in', theirs)
    .orderBy('id')
    .execute();
}

export async function listSuspendedIds(db: Database, planId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('participants')
    .innerJoin('users', 'users.id', 'participants.userId')
    .select('users.id')
    .where('eventId', '=', planId)
    .where('isSuspended', '=', 1)
    .execute();
  return rows.map(({ id }) => id);
}

/** Everyone with an account who shares with this person a plan that ends after `since`. */
export async function listFellowIds(db: Database, userId: string, since = 0): Promise<string[]> {
  const theirs = db
    .selectFrom('participants')
    .innerJoin('events', 'events.id', 'eventId')
    .select('eventId')
    .where('userId', '=', userId)
    .where('endsAt', '>', since);
  const rows = await db.selectFrom('participants').select('userId').distinct().where('eventId', 'in', theirs).execute();
  return rows.flatMap((row) => row.userId ?? []);
}

/** The plans still to come that were posted in a conversation before this member joined, and that they could still join. */
export function listMissed(db: Database, conversationId: string, userId: string, now: number) {
  const member = db.selectFrom('members').where((row) => row.and({ conversationId, userId }));
  return db
    .selectFrom('events')
    .select(['id', 'hostId', 'title', 'emoji', 'cover'])
    .where('postedIn', '=', conversationId)
    .where('createdAt', '<', member.select('joinedAt'))
    .where('endsAt', '>', now)
    .where('state', '!=', 'cancelled')
    .where('id', 'not in', db.selectFrom('participants').select('eventId').where('userId', '=', userId))
    .where('id', 'not in', db.selectFrom('removedParticipants').select('eventId').where('userId', '=', userId))
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
}
