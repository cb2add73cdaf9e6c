import type { participants } from '#contract/plans/participants.ts';
import type { polls } from '#contract/plans/polls.ts';
import type { Body } from '#contract/route.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { openEventChat } from '#server/features/chat/conversation-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { accessPlan, findPlaceOf, type Invitation, type OpenDoor } from './access.ts';
import { announceAnswerTo } from './announce.ts';
import { withAnswer, withClaim, withOption, withVotes } from './answers.ts';
import { withInvited, withItems } from './edits.ts';
import { accountIdsOf, type Invitee, type PlanState, planLockOf, withoutPerson } from './plan.ts';
import { insertRemoval, isRemoved } from './removal-queries.ts';
import { changePlan, type Step } from './store.ts';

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
