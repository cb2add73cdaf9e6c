import { sql } from 'kysely';
import type { Instant } from '#core/time/instant.ts';
import type { ConversationRow } from '#server/features/groups/rows.ts';
import { findBy, listBy, updateBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

/** Only this many recent messages are checked for not counting as unread, so a long absence costs no more than a short one. */
const EXACT_UNREAD = 200;

/** Selects a person's conversations, each joined with their own row as a member. */
function conversationsOf(db: Database, userId: string) {
  return db
    .selectFrom('members')
    .innerJoin('conversations', 'conversations.id', 'members.conversationId')
    .where('members.userId', '=', userId);
}

/** Newest activity first. `silentCount` is how many unread messages don't count: mine, blocked, deleted, or notices. */
export function listConversations(
  db: Database,
  userId: string,
  match: { id?: string; kind?: ConversationRow['kind'] },
) {
  return conversationsOf(db, userId)
    .selectAll()
    .select(({ selectFrom, fn }) => [
      selectFrom('members as other')
        .select(fn.countAll<number>().as('count'))
        .whereRef('other.conversationId', '=', 'conversations.id')
        .as('memberCount'),
      selectFrom('messages')
        .select(fn.countAll<number>().as('count'))
        .whereRef('messages.conversationId', '=', 'conversations.id')
        .where(
          'messages.seq',
          '>',
          sql<number>`case when "readSeq" > conversations.seq - ${sql.lit(EXACT_UNREAD)} then "readSeq" else conversations.seq - ${sql.lit(EXACT_UNREAD)} end`,
        )
        .where((row) =>
          row.or([
            row('senderId', '=', userId),
            row('senderId', 'in', row.selectFrom('blocks').select('blockedId').where('blocks.userId', '=', userId)),
            row('notice', 'is not', null),
            row('isDeleted', '=', 1),
          ]),
        )
        .as('silentCount'),
    ])
    .where((row) => row.and(match))
    .orderBy('activeAt', 'desc')
    .orderBy('id')
    .execute();
}

export function listLastMessages(db: Database, userId: string, match: { id?: string; kind?: ConversationRow['kind'] }) {
  return conversationsOf(db, userId)
    .innerJoin('messages', (join) =>
      join.onRef('messages.conversationId', '=', 'conversations.id').onRef('messages.seq', '=', 'conversations.seq'),
    )
    .selectAll('messages')
    .whereRef('messages.seq', '>', 'joinedAfter')
    .where((row) => row.and(match))
    .execute();
}

/** A conversation's head is its row, which has its latest `seq` and `rev`. */
export const findHead = findBy('conversations', 'id');
export const listHeads = listBy('conversations', 'id');
export const updateHead = updateBy('conversations', 'id');

/** Updates many conversations in one statement. It never inserts: the caller read these rows and holds their locks. */
export const saveHeads = upsertInto('conversations', ['id'], ['seq', 'rev', 'activeAt', 'changedAt']);

export function listRecentHeads(db: Database, since: Instant) {
  return db
    .selectFrom('conversations')
    .innerJoin('members', 'conversationId', 'conversations.id')
    .select(['userId', 'id', 'rev'])
    .where('changedAt', '>', since)
    .execute();
}
