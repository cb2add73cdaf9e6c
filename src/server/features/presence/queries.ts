import type { Instant } from '#core/time/instant.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { deleteBy, findBy, listBy, upsertInto } from '#server/platform/db/by-key.ts';
import type { Database } from '#server/platform/db/engine.ts';
import type { NodeRow } from './rows.ts';

export const findSocket = findBy('sockets', 'userId', 'viewing');
export const listSocketsOf = listBy('sockets', 'nodeId');
export const saveSockets = upsertInto('sockets', ['id'], ['viewing']);
export const deleteSockets = deleteBy('sockets', 'id');

export async function listOnline(db: Database, userIds: string[]): Promise<Set<string>> {
  const rows = await db.selectFrom('sockets').select('userId').where('userId', 'in', anyOf(userIds)).execute();
  return new Set(rows.map(({ userId }) => userId));
}

/** Lists these people's friends who are online and show their presence. */
export function listOnlineFriends(db: Database, userIds: string[]) {
  return db
    .selectFrom('friendships')
    .innerJoin('users', 'users.id', 'friendId')
    .select(['userId', 'friendId'])
    .where('userId', 'in', anyOf(userIds))
    .where('showsPresence', '=', 1)
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('sockets').select('id').whereRef('sockets.userId', '=', 'friendId')),
    )
    .execute();
}

/** The friends who may know when these people come and go. */
export function listWatchers(db: Database, userIds: string[]) {
  return db
    .selectFrom('friendships')
    .innerJoin('users', 'users.id', 'userId')
    .select(['userId', 'friendId'])
    .where('userId', 'in', anyOf(userIds))
    .where('showsPresence', '=', 1)
    .execute();
}

/** Saves the node's lease, and returns false if there was none to renew. */
export async function renewLease(db: Database, node: NodeRow): Promise<boolean> {
  const { id, ...lease } = node;
  const renewed = await db.updateTable('nodes').set(lease).where('id', '=', id).returning('id').executeTakeFirst();
  if (!renewed) await db.insertInto('nodes').values(node).execute();
  return renewed !== undefined;
}

export function listSocketsOfDeadNodes(db: Database, now: Instant) {
  return db
    .selectFrom('sockets')
    .innerJoin('nodes', 'nodes.id', 'nodeId')
    .selectAll('sockets')
    .where('aliveUntil', '<=', now)
    .execute();
}

export async function deleteDeadNodes(db: Database, now: Instant) {
  await db.deleteFrom('nodes').where('aliveUntil', '<=', now).execute();
}

export function listLiveNodes(db: Database, now: Instant) {
  return db.selectFrom('nodes').selectAll().where('aliveUntil', '>', now).execute();
}
