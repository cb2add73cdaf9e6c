import { type Expression, type SqlBool, sql } from 'kysely';
import { fold } from '#core/text/fold.ts';
import { DAY, type Instant, MINUTE } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { readPage } from '#server/platform/db/page.ts';

const COUNT = sql<number>`count(*)`.as('count');
const countWhere = (condition: Expression<SqlBool>) => sql<number>`count(*) filter (where ${condition})`;

/** Counts the rows of a range that were created on each day. A day is given as its number since 1970, in UTC. */
export function countByDay(db: Database, table: 'users' | 'messages', range: Expression<boolean>, since: Instant) {
  const day = sql<number>`"createdAt" / ${sql.lit(DAY)}`;
  return db
    .selectFrom(table)
    .select([day.as('day'), COUNT])
    .where(range)
    .where('createdAt', '>=', since)
    .groupBy('day')
    .execute();
}

export function listActiveDays(db: Database, first: PlainDate) {
  return db.selectFrom('activeDays').selectAll().where('date', '>=', first).execute();
}

export function readTotals(db: Database) {
  return db
    .selectNoFrom([
      db.selectFrom('users').select(COUNT).$asScalar().as('people'),
      db.selectFrom('feedback').select(COUNT).where('status', '=', 'new').$asScalar().as('newFeedback'),
      db.selectFrom('reports').select(COUNT).where('status', '=', 'open').$asScalar().as('openReports'),
    ])
    .executeTakeFirstOrThrow();
}

export function countSources(db: Database) {
  const columns = ['kind', 'state', 'problem'] as const;
  return db
    .selectFrom('calendarSources')
    .select([...columns, COUNT])
    .groupBy(columns)
    .orderBy('kind')
    .orderBy('state')
    .execute();
}

export function countJobs(db: Database, now: Instant) {
  return db
    .selectFrom('jobs')
    .select((row) => [
      'kind',
      sql<number>`count(*)`.as('waiting'),
      countWhere(row('runAt', '<', now - MINUTE)).as('late'),
      countWhere(row('attempts', '>', 1)).as('retrying'),
    ])
    .groupBy('kind')
    .orderBy('kind')
    .execute();
}

export function searchAccounts(db: Database, text: string, offset: number) {
  const words = fold(text).replace(/^@/, '').match(/\S+/g) ?? [];
  const matches = db
    .selectFrom('users')
    .selectAll()
    .where((row) =>
      row.and(words.map((word) => row.or([contains(row.ref('searchKey'), word), contains(row.ref('email'), word)]))),
    );
  return readPage(matches, offset);
}
