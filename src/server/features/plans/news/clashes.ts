import { sourceWindow } from '#core/availability/horizon.ts';
import { answerOn, standingOf } from '#core/plans/attendance.ts';
import { clashes, indexFirmTime } from '#core/plans/clash.ts';
import { heldDatesOf } from '#core/plans/dates.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { compareParticipants, findMember, type PlanState, withParticipant } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import { hullOf, type Interval } from '#core/time/interval.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { accessOwnBusyTime } from '#server/features/calendars/access.ts';
import { busyTimeChanged } from '#server/features/calendars/facts.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { on } from '#server/platform/facts.ts';
import { giveWay, mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { type JobKind, scheduleJob } from '#server/platform/jobs/queue.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessOutlines, type Participation } from '../access.ts';
import { isInAnyPlan } from '../list-queries.ts';
import { withPlanLock } from '../lock.ts';
import { findPlan } from '../queries.ts';
import { savePlan } from '../save.ts';
import { aboutDate, tell } from './tell.ts';

/**
 * Of the given dates of the user's plans, those that they accepted and on which their calendars have since gained
 * something else. Only that user may learn of them.
 */
export async function findClashes(ctx: Context, user: UserRow, plans: [Participation, Occurrence[]][]) {
  const now = ctx.clock.now();
  const accepted: { date: Occurrence; since: Instant; keptFrom?: Interval }[] = [];
  for (const [{ plan, me }, dates] of plans.filter(([{ plan }]) => plan.state === 'confirmed')) {
    await mapGivingWay(ctx, dates, (date) => {
      if (!date.isSkipped && date.end > now && standingOf(plan, me, date.date) === 'accepted')
        accepted.push({ date, since: answerOn(me, date.date).answeredAt, keptFrom: me.keptFrom[date.date] });
    });
  }
  const clashing = new Set<Occurrence>();
  if (accepted.length === 0) return clashing;
  const busy = await accessOwnBusyTime(ctx, user, hullOf(accepted.map(({ date }) => date)));
  await giveWay(ctx);
  const firmDuring = indexFirmTime(busy);
  await mapGivingWay(
    ctx,
    accepted,
    ({ date, since, keptFrom }) => clashes(date, since, firmDuring, keptFrom) && clashing.add(date),
  );
  return clashing;
}

export const clashJob: JobKind = {
  name: 'look for clashes',
  lane: 'upkeep',
  ownerOf: async (_, userId) => ({ userId }),
  async run(ctx, userId) {
    if (!(await isInAnyPlan(ctx.db, userId))) return;
    const user = await accessAnyAccount(ctx, 'id', userId);
    const now = ctx.clock.now();
    const plans: [Participation, Occurrence[]][] = [];
    for await (const mine of accessOutlines(ctx, user, sourceWindow(now)))
      plans.push([mine, heldDatesOf(mine.plan, now, sourceWindow(now).end)]);
    const clashing = await findClashes(ctx, user, plans);
    const isClashing = (date: Occurrence) => clashing.has(date);
    await mapGivingWay(ctx, plans, ([mine, dates]) => tellOnce(ctx, mine, dates.filter(isClashing)));
  },
};

async function tellOnce(ctx: Context, { plan: { id }, me, user }: Participation, clashing: Occurrence[]) {
  const fresh = clashing.find(({ start }) => !me.clashesTold.includes(start));
  if (!fresh && clashing.length === me.clashesTold.length) return;
  await withPlanLock(ctx, id, async (ctx) => {
    const plan = await findPlan(ctx.db, { id });
    const me = plan && findMember(plan, user.id);
    if (!plan || !me) return;
    await savePlan(ctx, plan, withParticipant(plan, { ...me, clashesTold: clashing.map(({ start }) => start) }));
    if (fresh) await tell(ctx, plan, [me], 'plan_clash', { ...aboutDate(plan, fresh), topic: id });
    if (clashing.length === 0) await withdraw(ctx, { userId: user.id, kind: 'plan_clash', topic: id });
    publish(ctx, [user.id], 'plan');
  });
}

/** A move that kept someone's answer may have made a clash or ended one. So may their own answer after it. */
export async function lookForClashesAfterMove(ctx: Context, before: PlanState, after: PlanState): Promise<void> {
  for (const { was, is } of compareParticipants(before, after).changed) {
    const isAtStake =
      was && was.keptFrom !== is.keptFrom && Object.keys({ ...was.keptFrom, ...is.keptFrom }).length > 0;
    if (is.userId && isAtStake) await scheduleJob(ctx, clashJob.name, is.userId, ctx.clock.now());
  }
}

export const lookForClashes = on(busyTimeChanged, async (ctx, { userId }) => {
  if (await isInAnyPlan(ctx.db, userId)) await scheduleJob(ctx, clashJob.name, userId, ctx.clock.now());
});
