import { spanOf } from '#contract/topics.ts';
import { spanOfDifference } from '#core/availability/difference.ts';
import { sourceWindow } from '#core/availability/horizon.ts';
import { rangeNeededFor } from '#core/availability/view.ts';
import { groupBy } from '#core/group-by.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { AvailabilityChange } from '#server/features/accounts/ports.ts';
import { notify } from '#server/features/notifications/actions.ts';
import { whoIsConnected } from '#server/features/presence/access.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { emit } from '#server/platform/realtime/emit.ts';
import { accessOutwardViews, type Visible } from './access.ts';
import { readGrants } from './grants.ts';

type ViewsByViewer = Map<string, Visible>;

/**
 * Only viewers who can see a difference are told, and only of the time in which they see one. Any other frame, or a
 * span taken from the change itself, would give away what their sharing level hides.
 */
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
        const affected: string[] = [];
        const tell = (viewerIds: string[], span?: Interval) =>
          emit(ctx, viewerIds, 'availability_update', { userId }, [
            { kind: 'availability', id: userId, ...spanOf(span) },
          ]);
        tell([userId], change.range && rangeNeededFor(change.range));
        for (const { viewerIds, span } of compare(before.get(userId), after.get(userId))) {
          tell(viewerIds, span);
          affected.push(...viewerIds);
        }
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

/** For each person, what each of their viewers sees. The work is skipped if none of those viewers could be told. */
async function lookFromOutside(ctx: Context, { userIds, range, isNews }: AvailabilityChange, now: Instant) {
  const grantsOf = groupedBy(await readGrants(ctx, { ownerIds: userIds }), ({ ownerId }) => ownerId);
  const views = new Map<string, ViewsByViewer>();
  for (const userId of userIds) {
    const viewerIds = grantsOf(userId).map(({ viewerId }) => viewerId);
    const canBeTold = isNews || (await whoIsConnected(ctx, viewerIds)).size > 0;
    if (viewerIds.length === 0 || !canBeTold) continue;
    // The range is widened, because a change shows in whole slots and the nights beside them.
    const viewAt = await accessOutwardViews(ctx, userId, range ? rangeNeededFor(range) : sourceWindow(now), now);
    views.set(userId, new Map(grantsOf(userId).map((grant) => [grant.viewerId, viewAt(grant)])));
  }
  return views;
}

/** The viewers who see a difference, and where. Those who saw the same before and see the same now are compared once. */
function compare(before: ViewsByViewer = new Map(), after: ViewsByViewer = new Map()) {
  const viewerIds = [...new Set([...before.keys(), ...after.keys()])];
  return [...groupBy(viewerIds, (id) => before.get(id))].flatMap(([old, sameBefore]) =>
    [...groupBy(sameBefore, (id) => after.get(id))].flatMap(([fresh, viewerIds]) => {
      const hasMoved = old?.isKnown && fresh?.isKnown && old.timeZone !== fresh.timeZone;
      const span = old && fresh && !hasMoved ? spanOfDifference(old, fresh) : ALL_TIME;
      return span ? { viewerIds, span } : [];
    }),
  );
}

const ALL_TIME = { start: -Infinity, end: Infinity };
