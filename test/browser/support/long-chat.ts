import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { bubble } from './chat.ts';

export function runSql(server, statements, values) {
  const database = new Sqlite(join(server.dataDir, 'bientot.db'));
  for (const statement of statements) database.prepare(statement).run(values);
  database.close();
}

/** Fills an empty chat with numbered messages, straight into the database. */
export function seedChat(server, { id }, sender, { total, unread = 0 }) {
  const statements = [
    `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < :total)
     insert into messages (conversationId, seq, rev, senderId, clientId, content, searchKey, createdAt, isDeleted)
     select :id, n, n, :senderId, :id || n, 'Café #' || n || '.', 'cafe #' || n || '.', :now - (:total - n) * 60000, 0
     from numbers`,
    'update conversations set seq = :total, rev = :total where id = :id',
    'update members set readSeq = :read, deliveredSeq = :read where conversationId = :id',
  ];
  runSql(server, statements, { id, senderId: sender.id, total, read: total - unread, now: Date.now() });
}

export const numbered = (page, seq) => bubble(page, `#${seq}.`);
