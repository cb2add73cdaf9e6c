import type { ExpressionBuilder } from 'kysely';
import { MAX_NOTIFICATIONS } from '#contract/limits.ts';
import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, listBy, updateBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { Tables } from '#server/platform/db/tables.ts';
import type { NotificationRow } from './rows.ts';

export const listOnTopic = listBy('notifications', 'userId', 'kind', 'topic', 'isRead');
export const saveNotifications = upsertInto('notifications', ['userId', 'kind', 'topic', 'actorId']);
export const deleteNotification = deleteBy('notifications', 'userId', 'kind', 'topic', 'actorId');
export const updateNotification = updateBy('notifications', 'userId', 'kind', 'topic', 'actorId', 'createdAt');
export const setPath = updateBy('notifications', 'topic');
export const listPreferences = listBy('notificationPreferences', 'userId');
export const savePreferences = upsertInto('notificationPreferences', ['userId']);

/** Where a column is given a list, any value in the list matches. */
export type Match = {
  [Name in 'userId' | 'kind' | 'topic' | 'actorId']?: NotificationRow[Name] | NotificationRow[Name][];
};

/** The limit counts pairs of kind and topic, not rows, so that 300 answers to one plan do not push out all other news. */
export function listNotifications(db: Database, userId: string) {
  const latest = db
    .selectFrom('notifications')
    .select(['kind', 'topic'])
    .where('userId', '=', userId)
    .where('path', '!=', '')
    .groupBy(['kind', 'topic'])
    .orderBy(({ fn }) => fn.max('createdAt'), 'desc')
    .limit(MAX_NOTIFICATIONS);
  return db
    .selectFrom('notifications')
    .innerJoin(latest.as('latest'), (join) =>
      join.onRef('latest.kind', '=', 'notifications.kind').onRef('latest.topic', '=', 'notifications.topic'),
    )
    .innerJoin('users', 'users.id', 'actorId')
    .selectAll('notifications')
    .select(PERSON_COLUMNS)
    .where('userId', '=', userId)
    .orderBy('notifications.createdAt', 'desc')
    .execute();
}

function matching(match: Match) {
  const conditions = Object.entries(match) as [keyof Match, string | string[]][];
  return (row: ExpressionBuilder<Tables, 'notifications'>) =>
    row.and(conditions.map(([column, values]) => row(column, 'in', anyOf([values].flat()))));
}

/** Gives the rows that were unread. */
export function setRead(db: Database, match: Match) {
  const unread = db.updateTable('notifications').where(matching(match)).where('isRead', '=', 0);
  return unread.set({ isRead: 1 }).returning('userId').execute();
}

export function setDetail(db: Database, match: Match, detail: string) {
  return db.updateTable('notifications').set({ detail }).where(matching(match)).execute();
}

export function setKind(db: Database, match: Match, kind: NotificationRow['kind']) {
  return db.updateTable('notifications').set({ kind }).where(matching(match)).execute();
}

export function listReaders(db: Database, match: Match) {
  return db.selectFrom('notifications').select('userId').distinct().where(matching(match)).execute();
}

export function listMatching(db: Database, match: Match) {
  return db.selectFrom('notifications').selectAll().where(matching(match)).execute();
}

export function listSomeCausedBy(db: Database, actorId: string, limit: number) {
  return db.selectFrom('notifications').selectAll().where('actorId', '=', actorId).limit(limit).execute();
}

export function deleteNotifications(db: Database, match: Match) {
  return db.deleteFrom('notifications').where(matching(match)).returning('userId').execute();
}
