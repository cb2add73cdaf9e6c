import type { conversations } from '#contract/chat/conversations.ts';
import type { Body } from '#contract/route.ts';
import type { Friendship } from '#server/features/friends/access.ts';
import { hasMessages, type Membership } from '#server/features/groups/access.ts';
import { shareWithGroup } from '#server/features/groups/actions.ts';
import {
  alignRoster,
  announceConversation,
  enrol,
  ensureConversation,
} from '#server/features/groups/roster-actions.ts';
import type { Context } from '#server/platform/context.ts';
import { withFlags } from '#server/platform/db/flag.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { updateMember } from './member-queries.ts';

export function openDirect(ctx: Context, { userId, friendId }: Friendship): Promise<string> {
  const origin = `between ${[userId, friendId].sort().join(' ')}`;
  return ensureConversation(ctx, { kind: 'direct', origin }, async (ctx, chat) => {
    await enrol(ctx, chat, [userId, friendId]);
    announceConversation(ctx, chat.id, [userId, friendId]);
  });
}

export function updateMine(ctx: Context, membership: Membership, changes: Body<typeof conversations.updateMine>) {
  return inTransaction(ctx, [], async (ctx) => {
    if (changes.sharing) await shareWithGroup(ctx, membership, changes.sharing);
    await updateMember(
      ctx.db,
      membership,
      withFlags({ isMuted: changes.isMuted, mutesMentions: changes.mutesMentions }),
    );
    announceConversation(ctx, membership.conversationId, [membership.userId]);
  });
}

const originOf = (planId: string) => `event ${planId}`;

/** A plan's chat is made only when someone wants to talk, so that a plan alone adds nothing to anyone's list. */
export function openPlanChat(ctx: Context, planId: string, name: string, userIds: string[]): Promise<string> {
  const founding = { kind: 'event' as const, origin: originOf(planId), eventId: planId, name };
  return ensureConversation(ctx, founding, async (ctx, chat) => {
    await enrol(ctx, chat, userIds);
    announceConversation(ctx, chat.id, userIds);
  });
}

export const hasPlanTalked = (ctx: Context, planId: string) => hasMessages(ctx, originOf(planId));

/** Gives the plan's chat, if it has one, the plan's name and participants. With no participants, the chat is erased. */
export function alignPlanChat(ctx: Context, planId: string, name: string, userIds: string[]): Promise<void> {
  return alignRoster(ctx, originOf(planId), name, userIds);
}
