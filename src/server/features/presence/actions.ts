import { presenceSwitched } from '#server/features/accounts/facts.ts';
import { accessFriendIds } from '#server/features/friends/access.ts';
import { friendshipBegan, friendshipEnded } from '#server/features/friends/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { on } from '#server/platform/facts.ts';
import { emit } from '#server/platform/realtime/emit.ts';
import { deleteSockets, listOnline, listOnlineFriends, listWatchers, saveSockets } from './queries.ts';
import type { SocketRow } from './rows.ts';

export type SocketChange = SocketRow & { isClosed?: boolean };

/** Records sockets that opened or closed, and tells the friends of anyone who came online or went offline as a result. */
export function changeSockets(ctx: Context, changes: SocketChange[]): Promise<void> {
  const userIds = changes.map(({ userId }) => userId);
  return inTransaction(ctx, 'presence', async (ctx) => {
    const before = await listOnline(ctx.db, userIds);
    await saveSockets(
      ctx.db,
      changes.filter(({ isClosed }) => !isClosed),
    );
    await deleteSockets(ctx.db, { id: changes.filter(({ isClosed }) => isClosed).map(({ id }) => id) });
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

async function resendPresence(ctx: Context, { userIds }: { userIds: string[] }): Promise<void> {
  const listFor = await onlineFriendsOf(ctx, userIds);
  for (const userId of userIds) emit(ctx, [userId], 'users_online_list', listFor(userId));
}

/** A person's list of online friends changes when they gain or lose a friend, and when a friend shows or hides their presence. */
export const presenceListeners = [
  on(friendshipBegan, resendPresence),
  on(friendshipEnded, resendPresence),
  on(presenceSwitched, async (ctx, { userId }) => {
    const isOnline = (await listOnline(ctx.db, [userId])).size > 0;
    if (isOnline) await resendPresence(ctx, { userIds: await accessFriendIds(ctx, userId) });
  }),
];
