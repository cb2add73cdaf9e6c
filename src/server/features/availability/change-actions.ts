import { spanOf } from '#contract/topics.ts';
import { spanOfDifference } from '#core/availability/difference.ts';
import { sourceWindow } from '#core/availability/horizon.ts';
import { rangeNeededFor } from '#core/availability/view.ts';
import { groupBy } from '#core/group-by.ts';
import type { PlanState } from '#core/plans/plan.ts';
import { openedStretches } from '#core/scheduling/opened-time.ts';
import type { Steps } from '#core/steps.ts';
import type { Instant } from '#core/time/instant.ts';
import { type Interval, lengthOf, overlaps } from '#core/time/interval.ts';
import type { AvailabilityChange } from '#server/features/accounts/ports.ts';
import { whoIsConnected } from '#server/features/presence/access.ts';
import type { Context } from '#server/platform/context.ts';
import { followUp, inSnapshot, inTransaction } from '#server/platform/db/transaction.ts';
import { announce } from '#server/platform/facts.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import { emit } from '#server/platform/realtime/emit.ts';
import { accessOutwardViews, type Visible } from './access.ts';
import { availabilityChanged } from './facts.ts';
import { considerOpenings, type Opening, recheckFreeTogether, timeWorthTelling } from './free-together-actions.ts';
import { type EffectiveGrant, readGrants } from './grants.ts';

/** People's availability at one moment, and who could see it. */
interface Outlook {
  viewUnder(grant: EffectiveGrant): Steps<Visible>;
  /** Absent when the change can't alter them. They are then read once, after the commit. */
  grants?: EffectiveGrant[];
}

type BeforeAndAfter = [before: Outlook, after: Outlook];

/** Loading the schedules of more people than this would keep a transaction open too long. */
export const MOST_LOADED_WITH_THE_CHANGE = 20;

/**
 * Only viewers who can see a difference are told, and only of the time in which they see one. Any other frame, or a
 * span taken from the change itself, would give away what their sharing level hides. The transaction only loads the
 * rows from before and after the change. Comparing them takes far longer, so it follows the commit.
 */
export const changeAvailability: Context['ports']['changeAvailability'] = (ctx, change, work) =>
  inTransaction(
    ctx,
    change.userIds.map((id) => `availability ${id}`),
    async (ctx) => {
      const { userIds, range, formerPlan } = change;
      const now = ctx.clock.now();
      const canShow = userIds.length > 0 && !(range && lengthOf(range) === 0);
      const isCrowd = formerPlan && userIds.length > MOST_LOADED_WITH_THE_CHANGE;
      const before = canShow && !isCrowd ? await lookFromOutside(ctx, change, now) : undefined;
      const result = await work(ctx);
      const loaded: BeforeAndAfter | undefined = before && [before, await lookFromOutside(ctx, change, now)];
      for (const userId of userIds) tell(ctx, userId, [userId], range && rangeNeededFor(range));
      if (!canShow) return result;
      await announce(ctx, availabilityChanged, { userIds });
      await recheckFreeTogether(ctx, userIds);
      await followUp(ctx, async (ctx) => {
        for (const userId of userIds) await tellViewers(ctx, userId, change, now, loaded);
      });
      return result;
    },
  );

async function lookFromOutside(
  ctx: Context,
  change: AvailabilityChange,
  now: Instant,
  plan?: PlanState,
): Promise<Outlook> {
  const { userIds, range } = change;
  return {
    // The range is widened, because a change shows in whole slots and the nights beside them.
    viewUnder: await accessOutwardViews(ctx, userIds, range ? rangeNeededFor(range) : sourceWindow(now), now, plan),
    grants: range ? undefined : await readGrants(ctx, { ownerIds: userIds }),
  };
}

/**
 * For one of a crowd, the time before the change is rebuilt afterwards, by putting the former plan back. If they book
 * the same time in the meantime, each change can hide the other, and an open page then learns of both at its next read.
 */
function lookBack(ctx: Context, change: AvailabilityChange, now: Instant) {
  return inSnapshot(
    ctx,
    async (ctx): Promise<BeforeAndAfter> => [
      await lookFromOutside(ctx, change, now, change.formerPlan),
      await lookFromOutside(ctx, change, now),
    ],
  );
}

function tell(ctx: Context, userId: string, viewerIds: string[], span: Interval | undefined): void {
  emit(ctx, viewerIds, 'availability_update', { userId }, [{ kind: 'availability', id: userId, ...spanOf(span) }]);
}

async function tellViewers(
  ctx: Context,
  userId: string,
  change: AvailabilityChange,
  now: Instant,
  loaded?: BeforeAndAfter,
) {
  const newsRange = newsRangeOf(change, now);
  await giveWay(ctx);
  const current = loaded?.[1].grants ?? (await readGrants(ctx, { ownerIds: [userId] }));
  const byViewer = (grants: EffectiveGrant[]) =>
    new Map(grants.filter(({ ownerId }) => ownerId === userId).map((grant) => [grant.viewerId, grant]));
  const [had, has] = [byViewer(loaded?.[0].grants ?? current), byViewer(current)];
  const everyone = [...new Set([...had.keys(), ...has.keys()])];
  // Someone who has no page open can only be told by a notification.
  const viewerIds = newsRange || everyone.length === 0 ? everyone : [...(await whoIsConnected(ctx, everyone))];
  if (viewerIds.length === 0) return;
  const [before, after] = loaded ?? (await lookBack(ctx, { ...change, userIds: [userId] }, now));
  const openings: Omit<Opening, 'friendId'>[] = [];
  // Viewers who had the same terms before, and have the same now, see the same difference.
  for (const same of groupBy(viewerIds, (id) => `${termsOf(had.get(id))} ${termsOf(has.get(id))}`).values()) {
    const [old, fresh] = [had.get(same[0] ?? ''), has.get(same[0] ?? '')];
    const views = old && fresh && compare(before.viewUnder(old), after.viewUnder(fresh), newsRange);
    const { span, opened } = views ? await runSteps(ctx, views) : { span: ALL_TIME, opened: [] };
    if (span) tell(ctx, userId, same, span);
    openings.push(...same.map((readerId) => ({ readerId, stretches: opened })));
  }
  await considerOpenings(ctx, userId, openings);
}

const termsOf = (grant: EffectiveGrant | undefined) => grant && `${grant.sharing} ${grant.isFriend}`;

/** The time in which this change could be worth a notification, if there is any. */
function newsRangeOf({ isNews, range }: AvailabilityChange, now: Instant): Interval | undefined {
  const soon = timeWorthTelling(now);
  return isNews && range && overlaps(range, soon) ? soon : undefined;
}

/** Gives the span in which two views differ, and the stretches of `newsRange` that have come free. */
function* compare(before: Steps<Visible>, after: Steps<Visible>, newsRange: Interval | undefined) {
  const [old, fresh] = [yield* before, yield* after];
  const hasMoved = old.isKnown && fresh.isKnown && old.timeZone !== fresh.timeZone;
  return {
    span: hasMoved ? ALL_TIME : yield* spanOfDifference(old, fresh),
    opened: newsRange ? openedStretches(old.intervals, fresh.intervals, newsRange) : [],
  };
}

const ALL_TIME = { start: -Infinity, end: Infinity };
