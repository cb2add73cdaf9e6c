import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { WEEK } from '#core/availability/busy-weeks.ts';
import { countPacked, unpack } from '#core/availability/packed.ts';
import type { Commitment } from '#core/availability/schedule.ts';
import type { Instant } from '#core/time/instant.ts';
import { type Interval, overlaps } from '#core/time/interval.ts';
import { deleteBy, findBy, listBy, upsertInto } from '#server/platform/db/by-key.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { Part } from './rows.ts';

const findTimes = findBy('sourceTimes', 'sourceId', 'part');
const deleteTimes = deleteBy('sourceTimes', 'sourceId', 'part');
const upsertTimes = upsertInto('sourceTimes', ['sourceId', 'part']);
const upsertWeeks = upsertInto('busyWeeks', ['userId', 'startsAt']);

export const listWeeks = listBy('busyWeeks', 'userId');

const asBuffer = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length);

export async function readTimes(db: Database, sourceId: string, part: Part): Promise<Uint8Array> {
  return (await findTimes(db, { sourceId, part }))?.packed ?? new Uint8Array();
}

/** A part with no intervals has no row. */
export function saveTimes(db: Database, sourceId: string, part: Part, packed: Uint8Array): Promise<void> {
  const [first] = unpack(packed, 0, 1);
  if (!first) return deleteTimes(db, { sourceId, part });
  return upsertTimes(db, { sourceId, part, version: randomUUID(), firstEnd: first.end, packed: asBuffer(packed) });
}

/** Describes the parts of a person's sources, without loading their intervals. */
export async function listParts(db: Database, userId: string) {
  const rows = await db
    .selectFrom('sourceTimes')
    .innerJoin('calendarSources', 'id', 'sourceId')
    .select(['sourceId', 'part', 'version', sql<number>`length(packed)`.as('length')])
    .where('userId', '=', userId)
    .orderBy('sourceId')
    .orderBy('part')
    .execute();
  return rows.map((row) => ({ ...row, count: countPacked(row) }));
}

export function listSourcesWithTimeBefore(db: Database, end: Instant) {
  return db
    .selectFrom('sourceTimes')
    .innerJoin('calendarSources', 'id', 'sourceId')
    .select(['id', 'userId'])
    .distinct()
    .where('firstEnd', '<=', end)
    .execute();
}

/** A week with no intervals has no row. */
export async function saveWeeks(db: Database, userId: string, weeks: Map<Instant, Uint8Array>): Promise<void> {
  const rows = [...weeks].map(([startsAt, packed]) => ({ userId, startsAt, packed: asBuffer(packed) }));
  const emptied = rows.flatMap(({ startsAt, packed }) => (packed.length === 0 ? startsAt : []));
  if (emptied.length > 0) {
    await db.deleteFrom('busyWeeks').where('userId', '=', userId).where('startsAt', 'in', emptied).execute();
  }
  await upsertWeeks(
    db,
    rows.filter(({ packed }) => packed.length > 0),
  );
}

/** A person's weeks are unpacked only when they are asked for, so a large group's are never all unpacked at once. */
export async function readCommitments(db: Database, userIds: string[], range: Interval) {
  const weeks = db.selectFrom('busyWeeks').selectAll().where('userId', 'in', userIds);
  const weeksOf = byUser(
    await weeks
      .where('startsAt', '>', range.start - WEEK)
      .where('startsAt', '<', range.end)
      .execute(),
  );
  return (userId: string): Commitment[] =>
    ([] as Commitment[]).concat(
      ...weeksOf(userId).map(({ packed }) => unpack(packed).filter((one) => overlaps(one, range))),
    );
}
