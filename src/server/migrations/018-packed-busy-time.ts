import { type Kysely, sql } from 'kysely';
import { mergeByWeek } from '#core/availability/busy-weeks.ts';
import { pack } from '#core/availability/packed.ts';
import type { Commitment } from '#core/availability/schedule.ts';
import { finish } from '#core/steps.ts';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('sourceTimes')
    .addColumn('sourceId', 'text', ownedBy('calendarSources'))
    .addColumn('part', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('firstEnd', 'bigint', required)
    .addColumn('packed', 'bytea', required)
    .addPrimaryKeyConstraint('sourceTimesKey', ['sourceId', 'part'])
    .execute();
  await schema.createIndex('sourceTimesByAge').on('sourceTimes').column('firstEnd').execute();
  await schema
    .createTable('busyWeeks')
    .addColumn('userId', 'text', ownedBy('users'))
    .addColumn('startsAt', 'bigint', required)
    .addColumn('packed', 'bytea', required)
    .addPrimaryKeyConstraint('busyWeeksKey', ['userId', 'startsAt'])
    .execute();

  await schema.alterTable('calendarSources').addColumn('placedIn', 'text').execute();
  await sql`update "calendarSources" set "placedIn" = (select "timeZone" from users where users.id = "userId")
    where kind = 'file' and ("isSplit" = 0 or id in (select "sourceId" from "fileIntervals"))`.execute(db);

  const owners = await sql<{ userId: string }>`select distinct "userId" from "calendarSources"`.execute(db);
  for (const { userId } of owners.rows) await packCalendarsOf(db, userId);
  for (const table of ['busyIntervals', 'fileIntervals']) await schema.dropTable(table).execute();
}

async function packCalendarsOf(db: Kysely<unknown>, userId: string): Promise<void> {
  const sources = sql<{ id: string }>`select id from "calendarSources" where "userId" = ${userId} order by id`;
  const calendars: Uint8Array[] = [];
  for (const { id } of (await sources.execute(db)).rows) {
    calendars.push(await packPart(db, id, 'busy', sql`"knownSince" from "busyIntervals" where`));
    for (const part of ['timed', 'days']) {
      await packPart(db, id, part, sql`0 as "knownSince" from "fileIntervals" where part = ${part} and`);
    }
  }
  for (const [startsAt, packed] of finish(mergeByWeek(calendars))) {
    await sql`insert into "busyWeeks" values (${userId}, ${startsAt}, ${Buffer.from(packed)})`.execute(db);
  }
}

async function packPart(db: Kysely<unknown>, sourceId: string, part: string, rest: ReturnType<typeof sql>) {
  const { rows } = await sql<Commitment>`
    select "startsAt" as start, "endsAt" as "end", status, ${rest} "sourceId" = ${sourceId} order by "endsAt"`.execute(
    db,
  );
  const packed = Buffer.from(pack(rows));
  if (rows[0])
    await sql`insert into "sourceTimes" values (${sourceId}, ${part}, '', ${rows[0].end}, ${packed})`.execute(db);
  return packed;
}
