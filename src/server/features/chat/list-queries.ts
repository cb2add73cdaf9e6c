import { sql } from 'kysely';
import type { ConversationRow } from '#server/features/groups/rows.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { unreadMentionSeqs } from './mention-queries.ts';

/** Only this many recent messages are checked for not counting as unread, so a long absence costs no more than a short one. */
const EXACT_UNREAD = 200;

export type Filter = { id?: string; kind?: ConversationRow['kind'] };

/** Selects a person's conversations, each joined with their own row as a member. */
function conversationsOf(db: Database, userId: string) {
  return db
    .selectFrom('members')
    .innerJoin('conversations', 'conversations.id', 'members.conversationId')
    .where('members.userId', '=', userId);
}

/** The columns that cost nothing to read, for the conversations whose ids come next. */
export function listOutlines(db: Database, userId: string, filter: Filter, afterId: string, limit: number) {
  return conversationsOf(db, userId)
    .select(['id', 'kind', 'seq', 'activeAt', 'joinedAfter', 'readSeq', 'isMuted', 'mutesMentions'])
    .where('conversationId', '>', afterId)
    .where((row) => row.and(filter))
    .orderBy('conversationId')
    .limit(limit)
    .execute();
}

/** `silentCount` is how many unread messages don't count: mine, blocked, deleted, or notices. */
export function listWithCounts(db: Database, userId: string, ids: string[]) {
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
      unreadMentionSeqs.as('unreadMentionSeqs'),
    ])
    .where('members.conversationId', 'in', anyOf(ids))
    .execute();
}

export function listLatestMessages(db: Database, userId: string, ids: string[]) {
  return conversationsOf(db, userId)
    .innerJoin('messages', (join) =>
      join.onRef('messages.conversationId', '=', 'conversations.id').onRef('messages.seq', '=', 'conversations.seq'),
    )
    .selectAll('messages')
    .whereRef('messages.seq', '>', 'joinedAfter')
    .where('members.conversationId', 'in', anyOf(ids))
    .execute();
}
