import { sql } from 'kysely';
import { BACKUP_KEYS } from '#server/backup/tables.ts';
import { dropProfilesKeptFor } from '#server/features/accounts/kept-profile-actions.ts';
import { disconnectAll } from '#server/features/calendars/source-actions.ts';
import { eraseFromChats } from '#server/features/chat/erase-actions.ts';
import { leaveFriends } from '#server/features/friends/friendship-actions.ts';
import { eraseGroupPhotos } from '#server/features/groups/look-actions.ts';
import { eraseFromIdeas } from '#server/features/ideas/actions.ts';
import { eraseFromNews } from '#server/features/notifications/erase-actions.ts';
import { eraseFromPlans } from '#server/features/plans/participants/succession-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { deleteSomeImages, deleteSomeRows } from '#server/platform/db/delete-some.ts';
import { repeatStep } from '#server/platform/db/steps.ts';
import type { Tables } from '#server/platform/db/tables.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';

type Reference = { [Table in keyof Tables]: [table: Table, column: keyof Tables[Table] & string] }[keyof Tables];

/** A foreign key must never take these rows, because more has to happen when they go, such as a plan passing on. */
const ERASED_BY_FEATURES: Reference[] = [
  ['calendarSources', 'userId'],
  ['participants', 'userId'],
  ['ideas', 'authorId'],
  ['friendships', 'userId'],
  ['members', 'userId'],
  ['messages', 'senderId'],
  ['reactions', 'userId'],
  ['mentions', 'userId'],
  ['ballots', 'userId'],
];

/** A foreign key would take these rows, but they may be too many for one statement. */
const NUMEROUS: Reference[] = [
  ['notifications', 'userId'],
  ['interests', 'userId'],
  ['claims', 'userId'],
  ['feedback', 'userId'],
  ['reports', 'userId'],
];

/**
 * The order matters. Plans take their chats with them. Each parting from a friend looks through the person's ideas, so
 * those go first. Until that parting, a friend could still open a chat or choose the person for an idea.
 */
const ERASERS = [
  disconnectAll,
  eraseFromPlans,
  eraseFromIdeas,
  leaveFriends,
  eraseFromIdeas,
  eraseGroupPhotos,
  eraseFromChats,
  eraseFromNews,
  dropProfilesKeptFor,
  deleteTheBulk,
];

/** Erases in short steps, until what is left is small enough for foreign keys to take with the account's row. */
export async function emptyAccount(ctx: Context, user: UserRow): Promise<void> {
  for (const erase of ERASERS) await erase(ctx, user);
}

export async function isEmptied({ db }: Context, user: UserRow): Promise<boolean> {
  for (const [table, column] of ERASED_BY_FEATURES) {
    const one = sql`select 1 from ${sql.table(table)} where ${sql.ref(column)} = ${user.id} limit 1`;
    if ((await one.execute(db)).rows.length > 0) return false;
  }
  return true;
}

async function deleteTheBulk(ctx: Context, user: UserRow): Promise<void> {
  await repeatStep(ctx, ({ db }) => deleteSomeImages(db, 'userId', [user.id]));
  for (const [table, column] of NUMEROUS)
    await repeatStep(ctx, ({ db }) => deleteSomeRows(db, table, BACKUP_KEYS[table] ?? [], { column, value: user.id }));
}
