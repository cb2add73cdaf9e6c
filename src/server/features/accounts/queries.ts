import type { PlainDate } from '#core/time/plain-date.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, findBy, updateBy } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { PERSON_COLUMNS } from './present.ts';

export const deleteUser = deleteBy('users', 'id');

export function findUserBy(db: Database, column: 'id' | 'email' | 'username' | 'pictureId', value: string) {
  return db.selectFrom('users').selectAll().where(column, '=', value).executeTakeFirst();
}

/** Gives undefined when the address or the username is taken. */
export function insertUser(db: Database, user: UserRow) {
  return db
    .insertInto('users')
    .values(user)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

const updateRow = updateBy('users', 'id');

export async function updateUser(db: Database, id: string, changes: Partial<Omit<UserRow, 'id'>>) {
  await updateRow(db, { id }, changes);
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export async function listAdminIds(db: Database): Promise<string[]> {
  return (await db.selectFrom('users').select('id').where('isAdmin', '=', 1).execute()).map(({ id }) => id);
}

export function findAdmin(db: Database) {
  return findBy('users', 'isAdmin', 'isSuspended')(db, { isAdmin: 1, isSuspended: 0 });
}

/** Counts a person once for each day. */
export async function countAsActive(db: Database, userId: string, date: PlainDate) {
  const isFirstToday = await db
    .updateTable('users')
    .set({ activeOn: date })
    .where('id', '=', userId)
    .where((row) => row.or([row('activeOn', 'is', null), row('activeOn', '<', date)]))
    .returning('id')
    .executeTakeFirst();
  if (!isFirstToday) return;
  await db
    .insertInto('activeDays')
    .values({ date, people: 1 })
    .onConflict((conflict) =>
      conflict.column('date').doUpdateSet((row) => ({ people: row('activeDays.people', '+', 1) })),
    )
    .execute();
}

export function listPeople(db: Database, ids: Iterable<string>) {
  return db.selectFrom('users').select(PERSON_COLUMNS).where('id', 'in', anyOf(ids)).execute();
}
