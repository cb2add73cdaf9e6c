import { deleteBy, findBy, insertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const findRemoval = findBy('removedParticipants', 'eventId', 'userId');
export const insertRemoval = insertInto('removedParticipants');
export const deleteRemovals = deleteBy('removedParticipants', 'eventId', 'userId');

/** Everyone with an account who shares a plan with this person. */
export async function listFellowIds(db: Database, userId: string): Promise<string[]> {
  const theirs = db.selectFrom('participants').select('eventId').where('userId', '=', userId);
  const rows = await db.selectFrom('participants').select('userId').distinct().where('eventId', 'in', theirs).execute();
  return rows.flatMap((row) => row.userId ?? []);
}
