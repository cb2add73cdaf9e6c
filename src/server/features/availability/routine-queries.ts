import type { Database } from '#server/platform/db/engine.ts';
import type { RoutineRow } from './rows.ts';

export function listRoutines(db: Database, userIds: string[]) {
  return db.selectFrom('routines').selectAll().where('userId', 'in', userIds).execute();
}

/** The routine of someone who has saved nothing. */
export function blankRoutine(userId: string): RoutineRow {
  return { userId, usualHours: null, bufferMinutes: 0, rota: null };
}

export async function findRoutine(db: Database, userId: string): Promise<RoutineRow> {
  return (await listRoutines(db, [userId]))[0] ?? blankRoutine(userId);
}

export function saveRoutine(db: Database, userId: string, changes: Partial<RoutineRow>) {
  return db
    .insertInto('routines')
    .values({ ...blankRoutine(userId), ...changes })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ ...changes, userId }))
    .returningAll()
    .executeTakeFirstOrThrow();
}
