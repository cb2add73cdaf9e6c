import { expect } from 'vitest';
import { readLines } from '#server/backup/format.ts';
import { migrate } from '#server/platform/db/migrate.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { openEmptyContext, test } from '#test/harness/api-test.ts';
import { signInAgain } from '#test/harness/people.ts';
import { MIGRATIONS } from './in-order.ts';

/** A database at the schema of 0.1.0 with that release's recorded accounts and plans, and the poll among them. */
async function openReleased() {
  const target = await openEmptyContext();
  await migrate(target.db, Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => name < '014')));
  for await (const { table, columns, rows } of readLines('test/releases/0.1.0/data.backup')) {
    if (!['users', 'events', 'participants'].includes(table)) continue;
    const named = rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])));
    await target.db.insertInto(table).values(named).execute();
  }
  const poll = await target.db.selectFrom('events').selectAll().where('state', '=', 'polling').executeTakeFirst();
  const host = await target.db.selectFrom('participants').selectAll().where('eventId', '=', poll.id).executeTakeFirst();
  const guest = (id, guestName, votes, turn) => ({
    ...host,
    ...{ id, userId: null, guestName, guestKeyHash: hashToken(`key-of-${id}`), status: 'invited', turn },
    votes: JSON.stringify(votes),
  });
  return { ...target, poll, host, guest, optionIds: JSON.parse(poll.options).map(({ id }) => id) };
}

test('guests and votes of 0.1.0 are all kept, and a guest is still known by their cookie', async ({ start }) => {
  const { db, config, poll, host, guest, optionIds } = await openReleased();
  const [first, second, third] = optionIds;
  const hostVotes = { [first]: 'yes', [third]: 'no' };
  await db.updateTable('events').set({ guestToken: 'link' }).where('id', '=', poll.id).execute();
  await db
    .updateTable('participants')
    .set({ votes: JSON.stringify(hostVotes) })
    .where('id', '=', host.id)
    .execute();
  const guests = [
    guest('a', 'Zoé "Z"', { [first]: 'yes', [second]: 'if_need_be' }, 2),
    guest('b', 'Sam', { 'an-option-that-is-gone': 'yes', [second]: 'no' }, 3),
    guest('c', 'Quiet', {}, 4),
  ];
  await db.insertInto('participants').values(guests).execute();
  await migrate(db, MIGRATIONS);

  const app = await start({ DATA_DIR: config.dataDir, DATABASE_URL: config.databaseUrl });
  const seen = await app.visitor({ cookie: 'bientot_guest=key-of-a' }).must.get('/api/guest/link');
  expect(seen.options.map(({ id }) => id)).toEqual(optionIds);
  expect(seen.people.map(({ name, isGuest, isMe, votes }) => [name, isGuest, isMe, votes])).toEqual([
    ['Zelda', false, false, hostVotes],
    ['Zoé "Z"', true, true, { [first]: 'yes', [second]: 'if_need_be' }],
    ['Sam', true, false, { [second]: 'no' }],
    ['Quiet', true, false, {}],
  ]);

  const zelda = await signInAgain({ email: 'zelda@example.org' }, app.address);
  const { hostedPlans, planAnswers } = await zelda.must.get('/api/account/export');
  const [exportedPoll, answer] = [
    hostedPlans.find(({ id }) => id === poll.id),
    planAnswers.find(({ id }) => id === host.id),
  ];
  const columnsOf = (row, withheld?) =>
    Object.keys(row)
      .filter((name) => name !== withheld)
      .sort();
  const look = { grid: null, emoji: null, cover: null, photoId: null };
  expect(exportedPoll).toMatchObject(look);
  expect(columnsOf(exportedPoll)).toEqual(
    columnsOf({ ...poll, past: null, placePoll: null, hidesAnswers: 0, ...look }, 'guestToken'),
  );
  expect(columnsOf(answer)).toEqual(
    columnsOf(
      {
        ...host,
        keptFrom: {},
        earlier: [],
        painted: null,
        placeVote: null,
        followsCalendar: 0,
        calendarVotes: [],
        isCoHost: 0,
      },
      'guestKeyHash',
    ),
  );
  expect(exportedPoll.options[0]).toEqual({ id: first, start: '2027-03-04T18:00:00Z', end: '2027-03-04T20:00:00Z' });
  expect(answer).toMatchObject({ guestName: null, votes: hostVotes });
  await app.stop();
});

test('more voters than one page of the migration holds are all moved', async () => {
  const { db, guest, optionIds } = await openReleased();
  const guests = Array.from({ length: 1100 }, (_, index) => guest(`g${index}`, 'G', { [optionIds[0]]: 'yes' }, index));
  await db.insertInto('participants').values(guests).execute();
  await migrate(db, MIGRATIONS);
  for (const table of ['guests', 'votes']) expect(await db.selectFrom(table).selectAll().execute()).toHaveLength(1100);
});
