import type { Handover } from '#contract/personal-data/personal-data.ts';
import { isComingToAnyDate } from '#core/plans/attendance.ts';
import { withoutParticipant } from '#core/plans/participants.ts';
import { accountIdsOf, findMember, type Participant, type PlanState } from '#core/plans/plan.ts';
import { heirsOf, isUpcoming, withHandover, withoutDetails } from '#core/plans/succession.ts';
import { findBlockers } from '#server/features/friends/block-access.ts';
import { rewordCancellations } from '#server/features/notifications/erase-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { takeStep } from '#server/platform/db/steps.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { withPlanLock } from '../lock.ts';
import { announceLeaving } from '../news/hosts.ts';
import { retract, tell } from '../news/tell.ts';
import { findPlan, listPlanIds } from '../queries.ts';
import { erasePlan, storePlan } from '../store.ts';
import { findHandover, listHosted, listSuspendedIds, saveHandovers } from './queries.ts';

/** A suspended member could not act as the host. That includes one whose own account is being erased. */
async function listHeirs(ctx: Context, plan: PlanState): Promise<Participant[]> {
  const suspendedIds = await listSuspendedIds(ctx.db, plan.id);
  return heirsOf(plan, ctx.clock.now()).filter(({ userId }) => !suspendedIds.includes(userId ?? ''));
}

/** A host's news never reaches those who blocked them. So when nobody has chosen, a host whom all can hear is best. */
async function pickHeir(ctx: Context, plan: PlanState, heirs: Participant[]): Promise<Participant | undefined> {
  // The host did choose their co-hosts.
  if (heirs[0]?.isCoHost) return heirs[0];
  for (const heir of heirs) {
    const blockerIds = await findBlockers(ctx, heir.userId ?? '');
    if (!blockerIds.some((id) => id !== plan.hostId && findMember(plan, id))) return heir;
  }
  return heirs[0];
}

/** The upcoming plans that this person hosts, soonest first, each with the members who may inherit it. */
export async function* eachPlanToSettle(ctx: Context, user: UserRow) {
  const now = ctx.clock.now();
  for (const { id, state, endsAt } of await listHosted(ctx.db, user.id)) {
    await giveWay(ctx);
    const plan = state !== 'cancelled' && endsAt > now && (await findPlan(ctx.db, { id }));
    if (plan && isUpcoming(plan, now)) yield { plan, heirs: await listHeirs(ctx, plan) };
  }
}

/** Checks the host's choices. A caller who made none hands over every plan that has an heir, without its details. */
export async function settleHandovers(ctx: Context, user: UserRow, chosen?: Handover[]): Promise<Handover[]> {
  const wanted = new Map(chosen?.map((handover) => [handover.planId, handover]));
  const settled: Handover[] = [];
  for await (const { plan, heirs } of eachPlanToSettle(ctx, user)) {
    const heirId = chosen ? wanted.get(plan.id)?.heirId : (await pickHeir(ctx, plan, heirs))?.userId;
    if (heirId && accountIdsOf(heirs).includes(heirId))
      settled.push({ ...wanted.get(plan.id), planId: plan.id, heirId });
  }
  if (chosen && settled.length < wanted.size) throw new ApiError('changed_meanwhile');
  return settled;
}

/** The choices are stored, because the erasure may have to be finished by its job. */
export function keepHandovers(ctx: Context, user: UserRow, handovers: Handover[]): Promise<void> {
  return saveHandovers(
    ctx.db,
    handovers.map(({ keepsDetails, ...choice }) => ({
      ...choice,
      userId: user.id,
      keepsDetails: keepsDetails ? 1 : 0,
    })),
  );
}

/** Those who blocked the host never hear from them. But this news has no name in it, and without it they would still come. */
async function tellBlockers(ctx: Context, plan: PlanState): Promise<void> {
  const blockers = (await findBlockers(ctx, plan.hostId)).flatMap((id) => findMember(plan, id) ?? []);
  const evenIfOff = accountIdsOf(blockers.filter(isComingToAnyDate));
  await tell(ctx, plan, blockers, 'plan_cancelled', { path: '/events', evenIfOff });
}

/** An upcoming plan goes as its host chose. Any other is kept for those who accepted it, as its chat may matter to them. */
async function leaveHostedPlan(ctx: Context, plan: PlanState, host: Participant): Promise<void> {
  const isAhead = isUpcoming(plan, ctx.clock.now());
  const heirs = await listHeirs(ctx, plan);
  const choice = await findHandover(ctx.db, { userId: plan.hostId, planId: plan.id });
  const heir = isAhead ? heirs.find(({ userId }) => userId === choice?.heirId) : await pickHeir(ctx, plan, heirs);
  if (heir) {
    const left = choice?.keepsDetails ? plan : withoutDetails(plan);
    await storePlan(ctx, plan, withHandover(left, host, heir), plan.hostId);
    return;
  }
  await erasePlan(ctx, withoutDetails(plan));
  if (isAhead) await tellBlockers(ctx, plan);
  // Nobody needs to hear of the end of a poll whose options have all passed.
  if (!isAhead && plan.state === 'polling') await retract(ctx, plan);
}

function eraseFromPlan(ctx: Context, user: UserRow, id: string): Promise<void> {
  return withPlanLock(ctx, id, async (ctx) => {
    const plan = await findPlan(ctx.db, { id });
    const me = plan && findMember(plan, user.id);
    if (!plan || !me) return;
    if (plan.hostId === user.id) return leaveHostedPlan(ctx, plan, me);
    await announceLeaving(ctx, plan, me);
    await storePlan(ctx, plan, withoutParticipant(plan, me.id), user.id);
  });
}

/** Takes someone who is deleting their account out of all their plans, and hands over or calls off those that they host. */
export async function eraseFromPlans(ctx: Context, user: UserRow): Promise<void> {
  const hostedIds = (await listHosted(ctx.db, user.id)).map(({ id }) => id);
  await takeStep(ctx, (ctx) => rewordCancellations(ctx, user.id, hostedIds));
  for (const id of await listPlanIds(ctx.db, { userId: user.id }))
    await takeStep(ctx, (ctx) => eraseFromPlan(ctx, user, id));
}
