import type { Interval } from '#core/time/interval.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import type { Database } from '#server/platform/db/engine.ts';

interface PhotoSearch {
  conversationId: string;
  /** The messages at `after` and `before` are not included. */
  after: number;
  before?: number;
  /** If given, only what was sent within one of these times. */
  times?: Interval[];
  hiddenSenderIds: string[];
  order: 'asc' | 'desc';
  limit: number;
}

export function listWithPhotos(db: Database, search: PhotoSearch) {
  const { conversationId, after, before, times, hiddenSenderIds, order, limit } = search;
  let found = db
    .selectFrom('messages')
    .selectAll()
    .where('conversationId', '=', conversationId)
    .where('photo', 'is not', null)
    .where('seq', '>', after)
    .where('senderId', 'not in', anyOf(hiddenSenderIds));
  if (before !== undefined) found = found.where('seq', '<', before);
  if (times)
    found = found.where((row) => row.or(times.map(({ start, end }) => row.between('createdAt', start, end - 1))));
  return found.orderBy('seq', order).limit(limit).execute();
}

/** Of a plan's own chat and the conversation in which it was posted, those that this person is in. */
export function listPlanChats(db: Database, userId: string, planId: string, postedIn: string | null) {
  return db
    .selectFrom('members')
    .innerJoin('conversations', 'conversations.id', 'members.conversationId')
    .select(['conversationId', 'joinedAfter', 'eventId'])
    .where('members.userId', '=', userId)
    .where((row) => row.or([row('eventId', '=', planId), row('conversationId', '=', postedIn ?? '')]))
    .execute();
}
