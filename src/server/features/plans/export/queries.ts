import { anyOf } from '#server/platform/db/any-of.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { PlanFeedRow } from '../rows.ts';

/** An address that nobody has confirmed may be a stranger's, so it gets no mail about plans. */
export function listMailable(db: Database, userIds: string[]) {
  return db
    .selectFrom('users')
    .selectAll()
    .where('id', 'in', anyOf(userIds))
    .where('isEmailConfirmed', '=', 1)
    .execute();
}

export function findFeed(db: Database, match: Partial<PlanFeedRow>) {
  return db
    .selectFrom('planFeeds')
    .selectAll()
    .where((row) => row.and(match))
    .executeTakeFirst();
}

export async function saveFeed(db: Database, feed: PlanFeedRow) {
  await db
    .insertInto('planFeeds')
    .values(feed)
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(feed))
    .execute();
  return feed;
}
