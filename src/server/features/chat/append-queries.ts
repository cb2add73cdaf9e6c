import { sql } from 'kysely';
import { compiledForEachLength } from '#server/platform/db/compiled-once.ts';
import type { MessageRow } from './rows.ts';

/**
 * Each conversation's latest numbers, its members' ids, and the browsers that take its pushes, as pairs of a member's id
 * and a session's. The lists come as text, because a row for each member would cost more than the rest of a message.
 */
export const listAudiences = compiledForEachLength(['id'], (db, wanted: { id: string }[]) => {
  const members = db.selectFrom('members').where('conversationId', '=', sql.ref<string>('conversations.id'));
  const devices = members
    .innerJoin('pushSubscriptions', 'pushSubscriptions.userId', 'members.userId')
    .where('isMuted', '=', 0);
  return db
    .selectFrom('conversations')
    .select([
      'id',
      'seq',
      'rev',
      members.select(sql<string>`string_agg("userId", ',')`.as('list')).as('memberIds'),
      devices.select(sql<string>`string_agg(members."userId" || ' ' || "sessionId", ',')`.as('list')).as('devices'),
    ])
    .where(
      'id',
      'in',
      wanted.map(({ id }) => id),
    );
});

export const listAlreadySent = compiledForEachLength(
  ['senderId', 'clientId'],
  (db, sends: { senderId: string; clientId: string }[]) => {
    const pairs = sql.join(sends.map(({ senderId, clientId }) => sql`(${senderId}, ${clientId})`));
    return db.selectFrom('messages').selectAll().where(sql<boolean>`("senderId", "clientId") in (values ${pairs})`);
  },
);

const MESSAGE_COLUMNS = Object.keys({
  ...{ conversationId: 1, seq: 1, rev: 1, senderId: 1, clientId: 1, content: 1, searchKey: 1, photo: 1, replyTo: 1 },
  ...{ eventId: 1, notice: 1, question: 1, createdAt: 1, editedAt: 1, pinnedAt: 1, isDeleted: 1 },
} satisfies Record<keyof MessageRow, 1>) as (keyof MessageRow)[];

export const insertMessages = compiledForEachLength(MESSAGE_COLUMNS, (db, rows: MessageRow[]) =>
  db.insertInto('messages').values(rows),
);

/** Makes each of these messages the latest of its conversation. No two may be in the same one. */
export const advanceHeads = compiledForEachLength(
  ['conversationId', 'seq', 'rev', 'createdAt'],
  (db, latest: Pick<MessageRow, 'conversationId' | 'seq' | 'rev' | 'createdAt'>[]) => {
    const rows = latest.map(
      (one) =>
        sql`(${one.conversationId}, cast(${one.seq} as integer), cast(${one.rev} as integer), cast(${one.createdAt} as bigint))`,
    );
    const update = sql`update conversations set seq = column2, rev = column3, "activeAt" = column4, "changedAt" = column4
      from (values ${sql.join(rows)}) as latest where id = column1`;
    return { compile: () => update.compile(db) };
  },
);
