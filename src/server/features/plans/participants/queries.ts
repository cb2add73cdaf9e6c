import { anyOf } from '#server/platform/db/any-of.ts';
import type { Database } from '#server/platform/db/engine.ts';

export async function isRemoved(db: Database, planId: string, userId: string): Promise<boolean> {
  const found = db.selectFrom('removedParticipants').select('userId').where('eventId', '=', planId);
  return (await found.where('userId', '=', userId).executeTakeFirst()) !== undefined;
}

export async function insertRemoval(db: Database, planId: string, userId: string) {
  await db.insertInto('removedParticipants').values({ eventId: planId, userId }).execute();
}

export async function deleteRemovals(db: Database, planId: string, userIds: string[]) {
  await db
    .deleteFrom('removedParticipants')
    .where('eventId', '=', planId)
    .where('userId', 'in', anyOf(userIds))
    .execute();
}

/** Everyone with an account who shares a plan with this person. */
export async function listFellowIds(db: Database, userId: string): Promise<string[]> {
  const theirs = db.selectFrom('participants').select('eventId').where('userId', '=', userId);
  const rows = await db.selectFrom('participants').select('userId').distinct().where('eventId', 'in', theirs).execute();
  return rows.flatMap((row) => row.userId ?? []);
}
