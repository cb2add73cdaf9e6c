import type { PersonRow } from '#server/features/accounts/present.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessFriendship } from './access.ts';
import { updateFriendship } from './friendship-actions.ts';
import { findFriend } from './friendship-queries.ts';
import { deleteHiding, saveHiding } from './hiding-queries.ts';
import { betweenPair, pairKeyOf } from './pair.ts';

function changeHiding(ctx: Context, userId: string, work: (ctx: Context) => Promise<void>): Promise<void> {
  return ctx.ports.changeAvailability(ctx, { userIds: [userId] }, (ctx) => {
    publish(ctx, [userId], 'friendships');
    return work(ctx);
  });
}

export function hideFrom(ctx: Context, user: UserRow, { id: viewerId }: PersonRow): Promise<void> {
  if (viewerId === user.id) throw new ApiError('not_on_yourself');
  return betweenPair(ctx, pairKeyOf(user.id, viewerId), async (ctx) => {
    // The page may not know yet that the two have become friends, whose level counts in place of any group's.
    if (await findFriend(ctx.db, user.id, viewerId)) {
      await updateFriendship(ctx, await accessFriendship(ctx, user, viewerId), { sharing: 'nothing' });
      return;
    }
    const hiding = { userId: user.id, viewerId, createdAt: ctx.clock.now() };
    await changeHiding(ctx, user.id, (ctx) => saveHiding(ctx.db, hiding));
  });
}

export function stopHidingFrom(ctx: Context, { id: userId }: UserRow, viewerId: string): Promise<void> {
  return changeHiding(ctx, userId, (ctx) => deleteHiding(ctx.db, { userId, viewerId }));
}
