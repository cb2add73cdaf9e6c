import { expect } from 'vitest';
import { readLines } from '#server/backup/format.ts';
import { migrate } from '#server/platform/db/migrate.ts';
import { openEmptyContext, test } from '#test/harness/api-test.ts';
import { signInAgain } from '#test/harness/people.ts';
import { statusAt } from '#test/harness/plans.ts';
import { MIGRATIONS } from './in-order.ts';

test("a file's busy time and its all-day events are kept, and still move with their owner", async ({ start }) => {
  const { db, config } = await openEmptyContext();
  await migrate(db, Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => name < '018')));
  for await (const { table, columns, rows } of readLines('test/releases/0.1.0/data.backup')) {
    if (!['users', 'calendarSources'].includes(table)) continue;
    const named = rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])));
    await db.insertInto(table).values(named).execute();
  }
  const file = await db.selectFrom('calendarSources').selectAll().executeTakeFirst();
  const owner = await db.selectFrom('users').selectAll().where('id', '=', file.userId).executeTakeFirst();
  await db.updateTable('users').set({ timeZone: 'UTC' }).execute();
  await db.updateTable('calendarSources').set({ kind: 'file', isSplit: 1, fingerprint: null }).execute();
  const [day, meeting] = [
    { startsAt: '2027-03-10T00:00:00Z', endsAt: '2027-03-11T00:00:00Z', status: 'busy' },
    { startsAt: '2027-03-20T15:00:00Z', endsAt: '2027-03-20T16:00:00Z', status: 'tentative' },
  ];
  const stored = ({ startsAt, endsAt, status }, more) => ({
    ...{ sourceId: file.id, startsAt: Date.parse(startsAt), endsAt: Date.parse(endsAt), status },
    ...more,
  });
  await db
    .insertInto('busyIntervals')
    .values([stored(meeting, { knownSince: 7 }), stored(day, { knownSince: 5 })])
    .execute();
  await db
    .insertInto('fileIntervals')
    .values([stored(meeting, { part: 'timed' }), stored(day, { part: 'days' })])
    .execute();

  const app = await start({ DATA_DIR: config.dataDir, DATABASE_URL: config.databaseUrl });
  const person = await signInAgain(owner, app.address);
  expect(await person.must.get('/api/account/export')).toMatchObject({
    busyTimes: [
      { ...day, knownSince: 5 },
      { ...meeting, knownSince: 7 },
    ],
    fileTimes: [
      { ...day, part: 'days' },
      { ...meeting, part: 'timed' },
    ],
  });
  expect(await statusAt(person, '2027-03-10T12:00:00Z')).toBe('busy');
  await person.must.put('/api/user/settings', { timeZone: 'America/Los_Angeles' });
  expect(await statusAt(person, '2027-03-11T03:00:00Z')).toBe('busy');
});
