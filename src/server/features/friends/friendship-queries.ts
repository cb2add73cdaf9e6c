import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { updateBy } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { FriendshipRow } from './rows.ts';

export const updateSide = updateBy('friendships', 'userId', 'friendId');
export const updateSidesByReview = updateBy('friendships', 'userId', 'awaitsReview');

type Side = Pick<FriendshipRow, 'userId' | 'friendId'>;

function friendsOf(db: Database, userId: string) {
  return db
    .selectFrom('friendships')
    .innerJoin('users', 'users.id', 'friendships.friendId')
    .selectAll('friendships')
    .select([...PERSON_COLUMNS, 'searchKey', 'city', 'country', 'email', 'showsEmail'])
    .where('userId', '=', userId);
}

export function listFriends(db: Database, userId: string) {
  return friendsOf(db, userId).execute();
}

export function findFriend(db: Database, userId: string, friendId: string) {
  return friendsOf(db, userId).where('friendId', '=', friendId).executeTakeFirst();
}

export function listFriendGrants(db: Database, { viewerId, ownerIds }: { viewerId?: string; ownerIds?: string[] }) {
  let grants = db.selectFrom('friendships').select(['userId as ownerId', 'friendId as viewerId', 'sharing']);
  if (viewerId !== undefined) grants = grants.where('friendId', '=', viewerId);
  if (ownerIds) grants = grants.where('userId', 'in', anyOf(ownerIds));
  return grants.execute();
}

export async function insertFriendship(db: Database, sides: [FriendshipRow, FriendshipRow]) {
  await db.insertInto('friendships').values(sides).execute();
}

export async function deleteFriendship(db: Database, { userId, friendId }: Side) {
  const both = [userId, friendId];
  await db.deleteFrom('friendships').where('userId', 'in', both).where('friendId', 'in', both).execute();
}
