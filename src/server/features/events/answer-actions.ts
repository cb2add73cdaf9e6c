import type { participants } from '../../../contract/participants.ts';
import type { polls } from '../../../contract/polls.ts';
import type { Body } from '../../../contract/route.ts';
import type { Instant } from '../../../core/time/instant.ts';
import type { Interval } from '../../../core/time/interval.ts';
import type { PlainDate } from '../../../core/time/plain-date.ts';
import type { Context } from '../../platform/context.ts';
import type { UserRow } from '../../platform/db/rows/accounts.ts';
import type { PlanFeedRow } from '../../platform/db/rows/events.ts';
import { inTransaction } from '../../platform/db/transaction.ts';
import { ApiError, orNotFound } from '../../platform/http/api-error.ts';
import { createToken } from '../../platform/tokens.ts';
import { openEventChat } from '../chat/event-chat-actions.ts';
import { accessPlan, findPlaceOf, type Invitation, type OpenDoor } from './access.ts';
import { announceAnswerTo } from './announce.ts';
import { withAnswer, withClaim, withOption, withVotes } from './answers.ts';
import { withInvited, withItems } from './edits.ts';
import { accountIdsOf, type Invitee, type PlanState, planLockOf, withoutPerson, withPerson } from './plan.ts';
import { findFeed, listPlanIds, saveFeed } from './queries.ts';
import { insertRemoval, isRemoved } from './removal-queries.ts';
import { changePlan, erasePlan, type Step, storePlan } from './store.ts';

type OwnStep = (plan: PlanState, me: Invitee, now: Instant, ctx: Context) => ReturnType<Step>;

function asInvitee(ctx: Context, { plan, user }: Invitation, step: OwnStep): Promise<PlanState> {
  return changePlan(ctx, plan, user.id, (plan, now, ctx) =>
    step(plan, orNotFound(findPlaceOf(plan, { userId: user.id })), now, ctx),
  );
}

function answering(ctx: Context, invitation: Invitation, step: OwnStep, date?: PlainDate): Promise<void> {
  return inTransaction(ctx, [], async (ctx) =>
    announceAnswerTo(ctx, await asInvitee(ctx, invitation, step), invitation.me, date),
  );
}

export function answerPlan(ctx: Context, invitation: Invitation, answer: Body<typeof participants.answer>) {
  return answering(ctx, invitation, (plan, me, now) => withAnswer(plan, me, answer, now), answer.date);
}

export function castVotes(ctx: Context, invitation: Invitation, { votes }: Body<typeof polls.vote>) {
  return answering(ctx, invitation, (plan, me, now) => withVotes(plan, me, votes, now));
}

export function addOption(ctx: Context, invitation: Invitation, option: Interval) {
  return asInvitee(ctx, invitation, (plan, _, now) => withOption(plan, option, now));
}

export function addItem(ctx: Context, invitation: Invitation, name: string) {
  return asInvitee(ctx, invitation, (plan) => withItems(plan, [name]));
}

export function claimItem(ctx: Context, invitation: Invitation, itemId: string, isClaimed: boolean) {
  return asInvitee(ctx, invitation, (plan, me) => withClaim(plan, me, itemId, isClaimed));
}

export function removeItem(ctx: Context, invitation: Invitation, itemId: string) {
  return asInvitee(ctx, invitation, (plan, me) => {
    const released = withClaim(plan, me, itemId, false);
    return { ...released, items: released.items.filter(({ id }) => id !== itemId) };
  });
}

export function removePerson(ctx: Context, invitation: Invitation, participantId: string) {
  return asInvitee(ctx, invitation, async (plan, me, _, ctx) => {
    const person = orNotFound(plan.people.find(({ id }) => id === participantId));
    if (person !== me && me.userId !== plan.hostId) throw new ApiError('host_only');
    if (person.userId === plan.hostId) throw new ApiError('host_always_comes');
    if (person !== me && person.userId) await insertRemoval(ctx.db, { eventId: plan.id, userId: person.userId });
    return withoutPerson(plan, person.id);
  });
}

export function joinPlan(ctx: Context, { plan, user }: OpenDoor) {
  return changePlan(ctx, plan, user.id, async (plan, now, ctx) => {
    if (findPlaceOf(plan, { userId: user.id })) return plan;
    if (await isRemoved(ctx.db, { eventId: plan.id, userId: user.id })) throw new ApiError('removed_from_plan');
    return withInvited(plan, [user.id], now);
  });
}

export function openPlanChat(ctx: Context, { user, plan: { id } }: Invitation): Promise<string> {
  return inTransaction(ctx, planLockOf(id), async (ctx) => {
    const { plan } = await accessPlan(ctx, user, id);
    return openEventChat(ctx, { eventId: id, name: plan.title, userIds: accountIdsOf(plan.people) });
  });
}

export function ensureFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  return inTransaction(
    ctx,
    `feed ${user.id}`,
    async (ctx) => (await findFeed(ctx.db, { userId: user.id })) ?? resetFeed(ctx, user),
  );
}

export function resetFeed(ctx: Context, user: UserRow): Promise<PlanFeedRow> {
  return saveFeed(ctx.db, { userId: user.id, token: createToken() });
}

/** A plan that they host passes to whoever accepted first, or else to someone who may come. With nobody, it is deleted. */
export async function eraseFromPlans(ctx: Context, user: UserRow): Promise<void> {
  const ids = await listPlanIds(ctx.db, { userId: user.id });
  await inTransaction(ctx, ids.map(planLockOf), async (ctx) => {
    for (const id of ids) {
      const { plan, me } = await accessPlan(ctx, user, id);
      const left = withoutPerson(plan, me.id);
      const keenness = ({ status }: Invitee) => ['invited', 'maybe', 'accepted'].indexOf(status);
      const [heir] = left.people
        .filter(({ userId, status }) => userId && status !== 'declined')
        .sort((a, b) => keenness(b) - keenness(a) || a.turn - b.turn);
      if (!heir?.userId) await erasePlan(ctx, plan);
      else if (plan.hostId !== user.id) await storePlan(ctx, plan, left, user.id);
      else
        await storePlan(
          ctx,
          plan,
          { ...withPerson(left, { ...heir, status: 'accepted', turn: 0 }), hostId: heir.userId },
          user.id,
        );
    }
  });
}
