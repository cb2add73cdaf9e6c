import { sourceWindow } from '#core/availability/horizon.ts';
import type { Instant } from '#core/time/instant.ts';
import type { AvailabilityChange } from '#server/features/accounts/ports.ts';
import { notify } from '#server/features/notifications/actions.ts';
import { whoIsConnected } from '#server/features/presence/access.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { emit } from '#server/platform/realtime/emit.ts';
import { accessOutwardViews } from './access.ts';
import { readGrants } from './grants.ts';

/** Only those who would see a difference hear of it: a frame for a hidden change would give that change away. */
export const changeAvailability: Context['ports']['changeAvailability'] = (ctx, change, work) =>
  inTransaction(
    ctx,
    change.userIds.map((id) => `availability ${id}`),
    async (ctx) => {
      const now = ctx.clock.now();
      if (change.userIds.length === 0) return work(ctx);
      const before = await lookFromOutside(ctx, change, now);
      const result = await work(ctx);
      const after = await lookFromOutside(ctx, change, now);
      for (const userId of change.userIds) {
        const [old, fresh] = [before.get(userId), after.get(userId)];
        const viewers = new Set([...(old?.keys() ?? []), ...(fresh?.keys() ?? [])]);
        const affected = [...viewers].filter((viewerId) => old?.get(viewerId) !== fresh?.get(viewerId));
        emit(ctx, [userId, ...affected], 'availability_update', { userId });
        if (change.isNews)
          await notify(ctx, affected, {
            kind: 'availability_update',
            topic: 'friends',
            actorId: userId,
            path: '/available',
          });
      }
      return result;
    },
  );

/** For each person, what each of their viewers sees. The year is not computed for viewers who could not be told anyway. */
async function lookFromOutside(ctx: Context, { userIds, range, isNews }: AvailabilityChange, now: Instant) {
  const grantsOf = groupedBy(await readGrants(ctx, { ownerIds: userIds }), ({ ownerId }) => ownerId);
  const views = new Map<string, Map<string, string>>();
  for (const userId of userIds) {
    const viewerIds = grantsOf(userId).map(({ viewerId }) => viewerId);
    const canBeTold = isNews || (await whoIsConnected(ctx, viewerIds)).size > 0;
    if (viewerIds.length === 0 || !canBeTold) continue;
    const viewAt = await accessOutwardViews(ctx, userId, range ?? sourceWindow(now), now);
    views.set(userId, new Map(grantsOf(userId).map((grant) => [grant.viewerId, viewAt(grant)])));
  }
  return views;
}
