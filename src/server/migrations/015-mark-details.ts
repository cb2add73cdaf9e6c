import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const slotMarks = db.schema.alterTable('slotMarks');
  const rangeMarks = db.schema.alterTable('rangeMarks');
  await slotMarks.addColumn('notedAt', 'bigint', (column) => column.notNull().defaultTo(0)).execute();
  await slotMarks.addColumn('timeZone', 'text', (column) => column.notNull().defaultTo('UTC')).execute();
  await slotMarks.addColumn('undoId', 'text').execute();
  await slotMarks.addColumn('replaced', 'text').execute();
  await rangeMarks.addColumn('timeZone', 'text', (column) => column.notNull().defaultTo('UTC')).execute();
  await rangeMarks.addColumn('usualHours', 'text').execute();

  // Earlier marks are taken to have been set in their owner's present zone, and under their present hours.
  await sql`update "slotMarks" set "notedAt" = "setAt",
    "timeZone" = (select "timeZone" from users where id = "slotMarks"."userId")`.execute(db);
  await sql`update "rangeMarks" set "timeZone" = (select "timeZone" from users where id = "rangeMarks"."userId"),
    "usualHours" = (select "usualHours" from routines where "userId" = "rangeMarks"."userId")`.execute(db);
}
