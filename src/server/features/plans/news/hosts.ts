import type { NotificationKind } from '#contract/notifications/kinds.ts';
import { isComingToAnyDate } from '#core/plans/attendance.ts';
import { accountIdsOf, hasVoted, hostsOf, type Participant, type PlanState } from '#core/plans/plan.ts';
import { isUpcoming } from '#core/plans/succession.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { retract, tell } from './tell.ts';

/** For a change that only the hosts' pages show, such as which guests can be reached. */
export const showHosts = (ctx: Context, plan: PlanState) =>
  publish(ctx, accountIdsOf(hostsOf(plan)), { kind: 'plan', id: plan.id });

/** Only those who host get these, so they go with the role. */
const FOR_HOSTS: NotificationKind[] = ['plan_answer', 'poll_due', 'poll_answered', 'plan_left', 'co_host_named'];

/** `one` has just gained the role of co-host or lost it. Without an actor, nobody is told. */
export async function announceRole(ctx: Context, plan: PlanState, one: Participant, actorId?: string): Promise<void> {
  await retract(ctx, plan, { from: [one], kind: one.isCoHost ? ['co_host_removed'] : FOR_HOSTS });
  if (one.isCoHost) await withdraw(ctx, { topic: plan.id, kind: 'co_host_left', actorId: one.userId ?? '' });
  if (!actorId) return;
  if (actorId === one.userId) await tell(ctx, plan, [{ userId: plan.hostId }], 'co_host_left', { actorId });
  else await tell(ctx, plan, [one], one.isCoHost ? 'co_host_named' : 'co_host_removed', { actorId });
}

/**
 * Tells the hosts that someone on whom they counted is leaving of their own accord. `plan` still holds the leaver.
 * `actorId` is left out for someone whose name is being erased with their answer.
 */
export async function announceLeaving(ctx: Context, plan: PlanState, leaver: Participant, actorId?: string) {
  const wasCounted = plan.timing ? isComingToAnyDate(leaver) : hasVoted(leaver);
  if (!isUpcoming(plan, ctx.clock.now()) || !(wasCounted || leaver.isCoHost)) return;
  const others = hostsOf(plan).filter(({ id }) => id !== leaver.id);
  await tell(ctx, plan, others, 'plan_left', { actorId });
}
