import { createHash } from 'node:crypto';
import { clientOf, signUp } from '../people.mjs';

const DAY = 86_400_000;
export const CIRCLE = 10;

export const idOf = (index) => `person-${index}`;
export const groupOf = (index) => `group-${Math.floor(index / CIRCLE)}`;
export const cookieOf = (index) => `bientot_session=token-${index}`;
export const personAt = (server, index) => ({ id: idOf(index), ...clientOf(server, cookieOf(index)) });

/**
 * Writes people straight into a server's SQLite file, as signing up ten thousand would take minutes. They come in circles
 * of ten friends, each with a group. With `hasYear`, each has a calendar of 700 meetings and has written 100 messages.
 */
export async function populate(server, size, { hasYear = false, circle = CIRCLE } = {}) {
  const { id: modelId } = await signUp(server, 'model');
  const now = Date.now();
  server.withDatabase('bientot.db', (db) => {
    db.function('hashToken', (token) => createHash('sha256').update(token).digest('base64url'));
    db.pragma('cache_size = -500000');
    const numbers = (count) =>
      `(with recursive up(n) as (select 0 union all select n + 1 from up where n + 1 < ${count}) select n from up)`;
    const [person, group] = [(n) => `'person-' || (${n})`, (n) => `'group-' || (${n} / ${circle})`];
    const own = { id: person('n'), email: `n || '@bench.invalid'`, username: `'user' || n`, searchKey: `'user' || n` };
    const userColumns = db.pragma('table_info(users)').map(({ name }) => own[name] ?? `"${name}"`);
    const messages = hasYear ? 100 * circle : 0;
    db.exec(`begin;
      insert into users select ${userColumns} from ${numbers(size)}, users where id = '${modelId}';
      insert into sessions (id, tokenHash, userId, createdAt, browser, system, seenAt, expiresAt)
        select n, hashToken('token-' || n), ${person('n')}, ${now}, '', '', ${now}, ${now + DAY} from ${numbers(size)};
      insert into friendships (userId, friendId, label, sharing, awaitsReview, createdAt)
        select ${person('a.n')}, ${person(`a.n - a.n % ${circle} + b.n`)}, 'friend', 'exact', 0, ${now}
        from ${numbers(size)} a, ${numbers(CIRCLE)} b where a.n % ${circle} != b.n;
      insert into conversations (id, kind, origin, name, seq, rev, activeAt, changedAt)
        select 'group-' || n, 'group', n, 'Group', ${messages}, ${messages}, ${now}, 0 from ${numbers(size / circle)};
      insert into members (conversationId, userId, joinedAfter, deliveredSeq, readSeq, shownReadSeq, isMuted, sharing, joinedAt)
        select ${group('n')}, ${person('n')}, 0, 0, 0, 0, 0, 'nothing', ${now} from ${numbers(size)};`);
    if (hasYear) {
      db.exec(`
        insert into messages (conversationId, seq, rev, senderId, clientId, content, searchKey, createdAt, isDeleted)
          select 'group-' || g.n, m.n + 1, m.n + 1, ${person(`g.n * ${circle} + m.n % ${circle}`)}, m.n, hex(zeroblob(40)), hex(zeroblob(40)), ${now}, 0
          from ${numbers(size / circle)} g cross join ${numbers(messages)} m;
        insert into calendarSources (id, userId, kind, accountKey, name, calendars, revision, state, failures, warnings,
            coversFrom, coversTo, attemptedAt, syncedAt, confirmedAt, createdAt)
          select n, ${person('n')}, 'file', 'year', 'year', '[]', 1, 'ok', 0, 0, ${now - DAY}, ${now + 365 * DAY}, ${Array(4).fill(now)} from ${numbers(size)};
        insert into busyIntervals (sourceId, startsAt, endsAt, status, knownSince)
          select p.n, ${now} + m.n * ${DAY / 2}, ${now} + m.n * ${DAY / 2} + 3600000, 'busy', ${now} from ${numbers(size)} p cross join ${numbers(700)} m;`);
    }
    db.exec('commit; pragma wal_checkpoint(truncate)');
  });
}
