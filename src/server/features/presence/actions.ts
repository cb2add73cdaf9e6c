import type { Context } from '#server/platform/context.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { emit } from '#server/platform/realtime/emit.ts';
import { deleteSockets, listOnline, listOnlineFriends, listWatchers, saveSockets } from './queries.ts';
import type { SocketRow } from './rows.ts';

export type SocketChange = SocketRow & { isClosed?: boolean };

/** Records sockets, and tells the friends of whoever got their first or lost their last. */
export function changeSockets(ctx: Context, changes: SocketChange[]): Promise<void> {
  const userIds = changes.map(({ userId }) => userId);
  return inTransaction(ctx, 'presence', async (ctx) => {
    const before = await listOnline(ctx.db, userIds);
    await saveSockets(
      ctx.db,
      changes.filter(({ isClosed }) => !isClosed),
    );
    await deleteSockets(
      ctx.db,
      changes.filter(({ isClosed }) => isClosed).map(({ id }) => id),
    );
    const after = await listOnline(ctx.db, userIds);
    const moved = [...new Set(userIds)].filter((id) => before.has(id) !== after.has(id));
    const watchersOf = byUser(await listWatchers(ctx.db, moved));
    for (const userId of moved) {
      const watchers = watchersOf(userId).map(({ friendId }) => friendId);
      emit(ctx, watchers, after.has(userId) ? 'user_online' : 'user_offline', { userId });
    }
  });
}

export async function onlineFriendsOf(ctx: Context, userIds: string[]) {
  const rowsOf = byUser(await listOnlineFriends(ctx.db, userIds));
  return (userId: string) => ({
    userIds: rowsOf(userId)
      .map(({ friendId }) => friendId)
      .sort(),
  });
}

export async function resendPresence(ctx: Context, userIds: string[]): Promise<void> {
  const listFor = await onlineFriendsOf(ctx, userIds);
  for (const userId of userIds) emit(ctx, [userId], 'users_online_list', listFor(userId));
}
