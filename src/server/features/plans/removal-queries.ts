import { anyOf } from '#server/platform/db/any-of.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { RemovedParticipantRow } from './rows.ts';

export async function isRemoved(db: Database, removal: RemovedParticipantRow): Promise<boolean> {
  const found = db
    .selectFrom('removedParticipants')
    .select('userId')
    .where((row) => row.and(removal));
  return (await found.executeTakeFirst()) !== undefined;
}

export async function insertRemoval(db: Database, removal: RemovedParticipantRow) {
  await db.insertInto('removedParticipants').values(removal).execute();
}

export async function deleteRemovals(db: Database, eventId: string, userIds: string[]) {
  await db
    .deleteFrom('removedParticipants')
    .where('eventId', '=', eventId)
    .where('userId', 'in', anyOf(userIds))
    .execute();
}
