import { MAX_PINS_LISTED } from '#contract/limits.ts';
import type { Database } from '#server/platform/db/engine.ts';

/** The pins that a member can see, the latest pinned first. */
export function listPins(db: Database, member: { conversationId: string; joinedAfter: number }) {
  return (
    db
      .selectFrom('messages')
      .selectAll()
      .where('conversationId', '=', member.conversationId)
      .where('pinnedAt', 'is not', null)
      // `seq` is compared as an expression, so that the database takes the index of pins and does not read every message.
      .where(({ eb, lit }) => eb(eb('seq', '+', lit(0)), '>', member.joinedAfter))
      .orderBy('pinnedAt', 'desc')
      .orderBy('seq', 'desc')
      .limit(MAX_PINS_LISTED)
      .execute()
  );
}
