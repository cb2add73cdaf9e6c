import { type Kysely, sql } from 'kysely';
import { ownedBy, primaryKey, required } from './columns.ts';

/** Hands each value of a JSON column that is not `[]` or `{}` to `insert`, a page at a time, and then drops the column. */
async function unpackColumn<Value>(
  db: Kysely<unknown>,
  [table, column]: [string, string],
  insert: (id: string, value: Value) => Promise<unknown>,
) {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const { rows }: { rows: { id: string; json: string }[] } = await sql<{ id: string; json: string }>`
      select id, ${sql.ref(column)} as json from ${sql.table(table)}
      where id > ${after} and length(${sql.ref(column)}) > 2 order by id limit 1000`.execute(db);
    for (const { id, json } of rows) await insert(id, JSON.parse(json));
    after = rows.at(-1)?.id;
  }
  await db.schema.alterTable(table).dropColumn(column).execute();
}

const rowsOf = (rows: unknown[][]) => sql.join(rows.map((row) => sql`(${sql.join(row)})`));

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .alterTable('events')
    .addColumn('revision', 'text', (column) => column.notNull().defaultTo(''))
    .execute();

  await schema
    .createTable('guests')
    .addColumn('participantId', 'text', (column) => ownedBy('participants')(column).primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('keyHash', 'text', required)
    .execute();
  await schema.createIndex('guestsByKey').on('guests').column('keyHash').execute();
  await sql`insert into guests select id, "guestName", "guestKeyHash" from participants where "userId" is null`.execute(
    db,
  );
  await schema.dropIndex('participantsByGuest').execute();
  for (const column of ['guestName', 'guestKeyHash'])
    await schema.alterTable('participants').dropColumn(column).execute();

  await schema
    .createTable('pollOptions')
    .addColumn('id', 'text', primaryKey)
    .addColumn('planId', 'text', ownedBy('events'))
    .addColumn('startsAt', 'bigint', required)
    .addColumn('endsAt', 'bigint', required)
    .execute();
  await schema.createIndex('pollOptionsByPlan').on('pollOptions').column('planId').execute();
  await unpackColumn(db, ['events', 'options'], (planId, options: { id: string; start: number; end: number }[]) =>
    sql`insert into "pollOptions" values ${rowsOf(options.map(({ id, start, end }) => [id, planId, start, end]))}`.execute(
      db,
    ),
  );

  await schema
    .createTable('votes')
    .addColumn('participantId', 'text', ownedBy('participants'))
    .addColumn('optionId', 'text', ownedBy('pollOptions'))
    .addColumn('vote', 'text', required)
    .addPrimaryKeyConstraint('votesKey', ['participantId', 'optionId'])
    .execute();
  await schema.createIndex('votesByOption').on('votes').column('optionId').execute();
  // Nothing used to tie a vote to its option. A vote whose option is gone was never shown, and is left behind.
  await unpackColumn(db, ['participants', 'votes'], (participantId, votes: Record<string, string>) =>
    sql`insert into votes select ${participantId}, column1, column2 from (values ${rowsOf(Object.entries(votes))}) as given
      where column1 in (select id from "pollOptions")`.execute(db),
  );
}
