import { sourceWindow } from '#core/availability/horizon.ts';
import { clashes } from '#core/plans/clash.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { hullOf } from '#core/time/interval.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { accessOwnBusyTime } from '#server/features/calendars/access.ts';
import { busyTimeChanged } from '#server/features/calendars/facts.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { on } from '#server/platform/facts.ts';
import { type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessPlans, type Invitation } from './access.ts';
import { planLockOf, standingsOf, upcomingDatesOf, whenOf } from './plan.ts';
import { listPlanIds, setClashesTold } from './queries.ts';
import { tell } from './tell.ts';

/** My accepted dates on which my calendars have since gained something else. Nobody else may learn them. */
export async function findClashes(
  ctx: Context,
  user: UserRow,
  invitations: Invitation[],
): Promise<(invitation: Invitation) => Occurrence[]> {
  const now = ctx.clock.now();
  const dates = invitations.flatMap(({ plan }) => upcomingDatesOf(plan, now));
  const busy = dates.length > 0 ? await accessOwnBusyTime(ctx, user, hullOf(dates)) : [];
  return ({ plan, me }) => {
    const standingsOn = standingsOf(plan);
    return upcomingDatesOf(plan, now).filter((occurrence) => {
      const mine = standingsOn(occurrence.date).get(me.id);
      return mine?.status === 'accepted' && clashes(occurrence, mine.answeredAt, busy);
    });
  };
}

export const clashJob: JobKind = {
  name: 'look for clashes',
  async run(ctx, userId) {
    if ((await listPlanIds(ctx.db, { userId })).length === 0) return;
    const user = await accessAnyAccount(ctx, 'id', userId);
    const invitations = await accessPlans(ctx, user, sourceWindow(ctx.clock.now()));
    const clashesOf = await findClashes(ctx, user, invitations);
    for (const invitation of invitations) await tellOnce(ctx, invitation, clashesOf(invitation));
  },
};

async function tellOnce(ctx: Context, { plan, me, user }: Invitation, clashing: Occurrence[]): Promise<void> {
  const fresh = clashing.find(({ start }) => !me.clashesTold.includes(start));
  if (!fresh && clashing.length === me.clashesTold.length) return;
  await inTransaction(ctx, planLockOf(plan.id), async (ctx) => {
    await setClashesTold(
      ctx.db,
      me.id,
      clashing.map(({ start }) => start),
    );
    if (fresh)
      await tell(ctx, plan, [me], 'plan_clash', {
        when: whenOf(plan, fresh),
        path: `/events/${plan.id}?date=${fresh.date}`,
      });
    if (clashing.length === 0) await withdraw(ctx, { userId: user.id, kind: 'plan_clash', topic: plan.id });
    publish(ctx, [user.id], 'plan');
  });
}

export const lookForClashes = on(busyTimeChanged, async (ctx, { userId }) => {
  if ((await listPlanIds(ctx.db, { userId })).length > 0)
    await scheduleJob(ctx, clashJob.name, userId, ctx.clock.now());
});
