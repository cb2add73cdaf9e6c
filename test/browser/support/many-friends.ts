import { randomUUID } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import { fold } from '#core/text/fold.ts';
import { sqliteFileIn } from '#server/platform/data-dir.ts';

/**
 * Copies a friend, with their calendar, once for each of `names`, and returns the new ids. It writes straight to the
 * database, since hundreds of sign-ups would take a minute of hashing.
 */
export function copyFriend({ dataDir }, friend, names) {
  const db = new Sqlite(sqliteFileIn(dataDir));
  const copy = (table, key, value, changes) => {
    for (const row of db.prepare(`select * from ${table} where ${key} = ?`).all(value)) {
      const values = Object.keys(row).map((column) => `:${column}`);
      db.prepare(`insert into ${table} values (${values})`).run({ ...row, ...changes });
    }
  };
  const add = (firstName) => {
    const id = randomUUID();
    const username = `user${id.slice(0, 8)}`;
    copy('users', 'id', friend.id, {
      id,
      firstName,
      searchKey: fold(firstName),
      username,
      email: `${username}@example.com`,
    });
    copy('friendships', 'userId', friend.id, { userId: id });
    copy('friendships', 'friendId', friend.id, { friendId: id });
    copy('calendarSources', 'userId', friend.id, { id, userId: id });
    return id;
  };
  const ids = db.transaction(() => names.map(add)).immediate();
  db.close();
  return ids;
}
