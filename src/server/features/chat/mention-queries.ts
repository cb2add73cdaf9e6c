import { sql } from 'kysely';
import { MAX_UNREAD_MENTIONS } from '#contract/limits.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, insertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import { isAtAny, type Place } from './erase-queries.ts';
import type { MentionRow } from './rows.ts';

export const insertMentions = insertInto('mentions');
export const deleteMentionsIn = deleteBy('mentions', 'conversationId', 'seq');

export async function listMentions(db: Database, places: Place[]): Promise<MentionRow[]> {
  if (places.length === 0) return [];
  return db.selectFrom('mentions').selectAll().where(isAtAny(places)).orderBy('start').execute();
}

/** For a query on `members`: the seqs of the latest messages whose mention that member has yet to see, joined by commas. */
export const unreadMentionSeqs = sql<string | null>`(
  select string_agg(cast(seq as text), ',') from (
    select distinct mentions.seq from mentions
    inner join messages on messages."conversationId" = mentions."conversationId" and messages.seq = mentions.seq
    where mentions."userId" = members."userId" and mentions."conversationId" = members."conversationId"
      and mentions.seq > case when members."readSeq" > members."mentionSeenSeq" then members."readSeq" else members."mentionSeenSeq" end
      and messages."senderId" not in (select "blockedId" from blocks where blocks."userId" = members."userId")
    order by mentions.seq desc limit ${sql.lit(MAX_UNREAD_MENTIONS)}
  ) as unread
)`;

/** The browsers of those among these members who let a mention through, even if they muted the conversation. */
export function listDevicesForMentions(db: Database, { conversationId, seq }: Place, userIds: string[]) {
  return db
    .selectFrom('members')
    .innerJoin('pushSubscriptions', 'pushSubscriptions.userId', 'members.userId')
    .select(['members.userId', 'sessionId'])
    .where('conversationId', '=', conversationId)
    .where('members.userId', 'in', anyOf(userIds))
    .where('readSeq', '<', seq)
    .where((row) => row.or([row('isMuted', '=', 0), row('mutesMentions', '=', 0)]))
    .execute();
}
