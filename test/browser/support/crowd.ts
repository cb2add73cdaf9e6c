import { randomUUID } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import { sqliteFileIn } from '#server/platform/data-dir.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { createClient } from '#test/harness/client.ts';
import { unique } from './fixtures.ts';

/**
 * Gives `page`'s person more friends, each signed in, as copies of the one friend that they have. It writes straight to
 * the database, since hundreds of sign-ups would take a minute of hashing.
 */
export async function addCrowd({ dataDir, url }, page, friend, names) {
  const [{ name: cookie }] = await page.context().cookies();
  const db = new Sqlite(sqliteFileIn(dataDir));
  function copy(table, column, changes) {
    const row = { ...db.prepare(`select * from ${table} where ${column} = ?`).get(friend.id), ...changes };
    const columns = Object.keys(row);
    db.prepare(`insert into ${table} (${columns}) values (${columns.map((name) => `@${name}`)})`).run(row);
  }
  const add = ([firstName, lastName]) => {
    const [id, token, username] = [randomUUID(), randomUUID(), unique('member')];
    const searchKey = `${firstName} ${lastName} ${username}`.toLowerCase();
    copy('users', 'id', { id, firstName, lastName, username, searchKey, email: `${username}@example.org` });
    copy('sessions', 'userId', { id, userId: id, tokenHash: hashToken(token) });
    copy('friendships', 'userId', { userId: id });
    copy('friendships', 'friendId', { friendId: id });
    return { ...createClient(url, { cookie: `${cookie}=${token}` }), id, firstName };
  };
  const crowd = db.transaction(() => names.map(add)).immediate();
  db.close();
  return crowd;
}
