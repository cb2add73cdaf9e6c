import type { placePoll } from '#contract/plans/place-poll.ts';
import type { Body } from '#contract/route.ts';
import { isPlaceVoteAwaited, withPlaceAsked } from '#core/plans/place-poll.ts';
import { accountIdsOf, type PlanState } from '#core/plans/plan.ts';
import { repostPlanCard } from '#server/features/chat/card-actions.ts';
import { openPlanChat } from '#server/features/chat/conversation-actions.ts';
import { accessConversation } from '#server/features/groups/access.ts';
import { accessPreferences } from '#server/features/notifications/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Hosting } from '../access.ts';
import { asHost } from '../actions.ts';

async function postCard(ctx: Context, host: UserRow, plan: PlanState, conversationId: string): Promise<void> {
  const membership = await accessConversation(ctx, host, conversationId);
  const ownChatId = () => openPlanChat(ctx, plan.id, plan.title, accountIdsOf(plan.participants));
  if (conversationId !== plan.postedIn && conversationId !== (await ownChatId()))
    throw new ApiError('not_found', { field: 'conversationId' });
  const askedIds = accountIdsOf(plan.participants.filter((one) => isPlaceVoteAwaited(plan, one, ctx.clock.now())));
  const preferencesOf = await accessPreferences(ctx, askedIds);
  const notifiedIds = askedIds.filter((id) => preferencesOf(id).eventInvitations);
  await repostPlanCard(ctx, membership, plan.id, plan.title, notifiedIds);
}

/** Someone who asks from a chat expects the poll there, and the plan's first card may be far up. */
export const askWhere = (ctx: Context, hosting: Hosting, { conversationId, ...wanted }: Body<typeof placePoll.start>) =>
  asHost(ctx, hosting, async (plan, now, ctx) => {
    const asked = withPlaceAsked(plan, wanted, now);
    if (conversationId && !plan.placePoll) await postCard(ctx, hosting.user, asked, conversationId);
    return asked;
  });
