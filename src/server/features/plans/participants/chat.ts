import { isComingToAnyDate } from '#core/plans/attendance.ts';
import { hasEnded } from '#core/plans/dates.ts';
import { accountIdsOf, findMember, type PlanState } from '#core/plans/plan.ts';
import { renamePlanCards } from '#server/features/chat/card-actions.ts';
import { hasPlanTalked, openPlanChat } from '#server/features/chat/conversation-actions.ts';
import { accessConversation, findMemberIds } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessPlan, type OpenDoor, type Participation } from '../access.ts';
import { withPlanLock } from '../lock.ts';
import { findRemoval } from './queries.ts';

// A plan and the conversation in which it was posted.

/** Whether the caller can write in that conversation, and would be read there by every member who may come. */
async function reachesAll(ctx: Context, { plan, user }: Participation, conversationId: string): Promise<boolean> {
  const readers = new Set(await findMemberIds(ctx, conversationId));
  const concerned = plan.participants.filter((one) => one.status !== 'declined' || isComingToAnyDate(one));
  if (![user.id, ...accountIdsOf(concerned)].every((id) => readers.has(id))) return false;
  return (await accessConversation(ctx, user, conversationId)).canWrite;
}

/** A plan talks where it was posted, unless that would leave someone out, or its own chat already holds messages. */
export function openChat(
  ctx: Context,
  { user, plan: { id } }: Participation,
  { needsOwnChat = false } = {},
): Promise<string> {
  return withPlanLock(ctx, id, async (ctx) => {
    const mine = await accessPlan(ctx, user, id);
    const { postedIn, title, participants } = mine.plan;
    if (postedIn && !needsOwnChat && !(await hasPlanTalked(ctx, id)) && (await reachesAll(ctx, mine, postedIn)))
      return postedIn;
    return openPlanChat(ctx, id, title, accountIdsOf(participants));
  });
}

export async function presentCard(ctx: Context, { plan, user }: OpenDoor) {
  const { id, title, state, deadline } = plan;
  if (state === 'cancelled') return { title, entry: 'cancelled' as const };
  if (hasEnded(plan, ctx.clock.now())) return { title, entry: 'over' as const };
  const isRemoved = !findMember(plan, user.id) && (await findRemoval(ctx.db, { eventId: id, userId: user.id }));
  if (isRemoved) return { title, entry: 'removed' as const };
  return { title, entry: deadline !== null && deadline <= ctx.clock.now() ? ('closed' as const) : ('open' as const) };
}

const ON_THE_CARD = ['title', 'state', 'hostId', 'deadline', 'timing'] as const;

/** The whole conversation sees the plan's card, so all of it hears when that changes. A deleted plan has no `after`. */
export async function showCard(ctx: Context, before: PlanState, after?: PlanState): Promise<void> {
  const { id, postedIn } = before;
  if (after && after.title !== before.title) await renamePlanCards(ctx, id, after.title);
  if (!postedIn || ON_THE_CARD.every((field) => before[field] === after?.[field])) return;
  publish(ctx, await findMemberIds(ctx, postedIn), { kind: 'plan', id });
}
