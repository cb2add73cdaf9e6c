import { findBy, insertIfNew, insertInto, updateBy } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { readPage } from '#server/platform/db/page.ts';
import type { FeedbackRow, ReportRow } from './rows.ts';

export const insertFeedback = insertInto('feedback');
export const updateFeedback = updateBy('feedback', 'id');
export const insertReport = insertIfNew('reports', ['id']);
export const findReport = findBy('reports', 'id');
export const correctReport = updateBy('reports', 'id', 'reportedId');
export const updateReportsOn = updateBy('reports', 'reportedId');

function selectFeedback(db: Database, match: Partial<Pick<FeedbackRow, 'id' | 'userId' | 'status'>>) {
  return db
    .selectFrom('feedback')
    .selectAll()
    .where((row) => row.and(match));
}

export function findFeedback(db: Database, match: { id: string; userId?: string }) {
  return selectFeedback(db, match).executeTakeFirst();
}

export function listFeedbackOf(db: Database, userId: string) {
  return selectFeedback(db, { userId }).orderBy('createdAt', 'desc').execute();
}

export function listFeedback(db: Database, match: Partial<Pick<FeedbackRow, 'status'>>, offset: number) {
  return readPage(selectFeedback(db, match), offset);
}

export function listReports(db: Database, match: Partial<Pick<ReportRow, 'status'>>, offset: number) {
  const matches = db
    .selectFrom('reports')
    .selectAll()
    .where((row) => row.and(match));
  return readPage(matches, offset);
}

export function updateReport(db: Database, id: string, status: ReportRow['status']) {
  return db.updateTable('reports').set({ status }).where('id', '=', id).returning('id').executeTakeFirst();
}
