import { sql } from 'kysely';
import type { Commitment } from '#core/availability/schedule.ts';
import type { SplitBusy } from '#core/icalendar/all-day.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { deleteBy, findBy, insertInto, upsertInto } from '#server/platform/db/by-key.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { fromJson, type Json } from '#server/platform/db/json.ts';
import type { SourceRow } from './rows.ts';

export const findSource = findBy('calendarSources', 'id');
export const findSourceOfAccount = findBy('calendarSources', 'kind', 'accountKey');
export const saveSource = upsertInto('calendarSources', ['id']);
export const deleteSource = deleteBy('calendarSources', 'id');

export function listSources(db: Database, userIds: string[]) {
  return db.selectFrom('calendarSources').selectAll().where('userId', 'in', userIds).orderBy('createdAt').execute();
}

/** Selects only what availability needs, because this runs for every person in every read. */
export function listCoverages(db: Database, userIds: string[]) {
  return db
    .selectFrom('calendarSources')
    .select(['userId', 'kind', 'state', 'confirmedAt', 'syncedAt', 'coversFrom', 'coversTo', 'reaches', 'reachMonths'])
    .where('userId', 'in', userIds)
    .execute();
}

export function listFilesWithZones(db: Database) {
  return db
    .selectFrom('calendarSources')
    .innerJoin('users', 'users.id', 'userId')
    .select(['calendarSources.id', 'userId', 'fingerprint', 'syncedAt', 'coversTo', 'timeZone'])
    .where('kind', '=', 'file')
    .execute();
}

export function findOwnerOf(db: Database, { userId }: Pick<SourceRow, 'userId'>) {
  return db.selectFrom('users').select(['id', 'email', 'timeZone']).where('id', '=', userId).executeTakeFirstOrThrow();
}

export function listCommitmentsOfSource(db: Database, sourceId: string) {
  return db
    .selectFrom('busyIntervals')
    .select(['startsAt as start', 'endsAt as end', 'status', 'knownSince'])
    .where('sourceId', '=', sourceId)
    .orderBy('endsAt')
    .execute();
}

const COMMITMENT_IN_JSON = sql`'{"start":' || "startsAt" || ',"end":' || "endsAt" || ',"status":"' || status || '","knownSince":' || "knownSince" || '}'`;

/**
 * The database packs each source's intervals into one JSON text, which is parsed when its owner is asked for. A row for
 * each interval would hold a large group's intervals in memory at once, and would be slower to fetch than to use.
 */
export async function readCommitments(db: Database, userIds: string[], range: Interval) {
  const ofSource = db.selectFrom('busyIntervals').where('sourceId', '=', sql.ref<string>('calendarSources.id'));
  // A calendar's intervals are disjoint, so the scan can stop at the first that ends past the range.
  const lastEnd = ofSource.select(({ fn }) => fn.min('endsAt').as('end')).where('endsAt', '>=', range.end);
  const inRange = ofSource
    .select(sql<Json<Commitment[]> | null>`'[' || string_agg(${COMMITMENT_IN_JSON}, ',') || ']'`.as('packed'))
    .where('endsAt', '>', range.start)
    .where('endsAt', '<=', sql<Instant>`coalesce(${lastEnd}, ${range.end})`)
    .where('startsAt', '<', range.end);
  const sources = db.selectFrom('calendarSources').select(['userId', inRange.as('packed')]);
  const calendarsOf = byUser(await sources.where('userId', 'in', userIds).execute());
  return (userId: string): Commitment[] =>
    calendarsOf(userId).flatMap(({ packed }) => (packed ? fromJson(packed) : []));
}

export async function deleteCommitments(db: Database, sourceId: string, commitments: Commitment[]) {
  for (const ends of inBatches(commitments.map(({ end }) => end))) {
    await db.deleteFrom('busyIntervals').where('sourceId', '=', sourceId).where('endsAt', 'in', ends).execute();
  }
}

export function insertCommitments(db: Database, sourceId: string, commitments: Commitment[]) {
  const rows = commitments.map(({ start, end, status, knownSince }) => ({
    sourceId,
    startsAt: start,
    endsAt: end,
    status,
    knownSince,
  }));
  return insertInto('busyIntervals')(db, rows);
}

const SPLIT_PARTS = ['timed', 'days'] as const;

export async function readSplitBusy(db: Database, sourceId: string): Promise<SplitBusy> {
  const rows = db
    .selectFrom('fileIntervals')
    .select(['startsAt as start', 'endsAt as end', 'status'])
    .where('sourceId', '=', sourceId)
    .orderBy('endsAt');
  return {
    timed: await rows.where('part', '=', 'timed').execute(),
    days: await rows.where('part', '=', 'days').execute(),
  };
}

/** Stores nothing for a file without all-day events, as a change of zone leaves all its busy time in place. */
export async function saveSplitBusy(db: Database, sourceId: string, split: SplitBusy) {
  await db.deleteFrom('fileIntervals').where('sourceId', '=', sourceId).execute();
  if (split.days.length === 0) return;
  const rows = SPLIT_PARTS.flatMap((part) =>
    split[part].map(({ start, end, status }) => ({ sourceId, part, startsAt: start, endsAt: end, status })),
  );
  await insertInto('fileIntervals')(db, rows);
}

export async function startCoverageAt(db: Database, start: Instant) {
  const outdated = db.updateTable('calendarSources').where('coversFrom', '<', start);
  await outdated.where('coversTo', '>', start).set({ coversFrom: start }).execute();
  await outdated.set(({ ref }) => ({ coversFrom: ref('coversTo') })).execute();
}

/** Listing the sources lets the database use the primary key. Otherwise it would read every row. */
export async function deleteCommitmentsBefore(db: Database, end: Instant) {
  const sources = db.selectFrom('calendarSources').select('id');
  await db.deleteFrom('busyIntervals').where('sourceId', 'in', sources).where('endsAt', '<=', end).execute();
  await db
    .deleteFrom('fileIntervals')
    .where('sourceId', 'in', sources)
    .where('part', 'in', SPLIT_PARTS)
    .where('endsAt', '<=', end)
    .execute();
}
