import { findBy, listBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';

export const findFeedOf = findBy('planFeeds', 'userId');
export const findFeedByToken = findBy('planFeeds', 'token');
export const saveFeed = upsertInto('planFeeds', ['userId']);

/** An address that nobody has confirmed may be a stranger's, so it gets no mail about plans. Nor does a closed account. */
export function listMailable(db: Database, userIds: string[]) {
  return listBy(
    'users',
    'id',
    'isEmailConfirmed',
    'isSuspended',
  )(db, { id: userIds, isEmailConfirmed: 1, isSuspended: 0 });
}
