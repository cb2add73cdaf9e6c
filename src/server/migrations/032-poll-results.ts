import { type Kysely, sql } from 'kysely';
import { ownedBy, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const name of ['hidesAnswers', 'awaitsAnswers'])
    await db.schema
      .alterTable('events')
      .addColumn(name, 'integer', (column) => column.notNull().defaultTo(0))
      .execute();

  // The host of a poll that is already open is told too, once the members who are still silent have voted.
  await sql`
    update "events" set "awaitsAnswers" = 1 where "state" = 'polling' and exists (
      select 1 from "participants" where "eventId" = "events"."id" and "userId" <> "events"."hostId"
        and not exists (select 1 from "votes" where "participantId" = "participants"."id"))
  `.execute(db);

  await db.schema
    .createTable('answerReminders')
    .addColumn('participantId', 'text', (column) => ownedBy('participants')(column).primaryKey())
    .addColumn('planId', 'text', required)
    .addColumn('remindedAt', 'bigint', required)
    .addColumn('outcome', 'text', required)
    .execute();
  await db.schema.createIndex('answerRemindersByPlan').on('answerReminders').column('planId').execute();
}
