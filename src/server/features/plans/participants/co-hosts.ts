import { withCoHost } from '#core/plans/co-hosts.ts';
import { findMember, withParticipant } from '#core/plans/plan.ts';
import { findById } from '#core/plans/refusal.ts';
import { personBlocked } from '#server/features/friends/facts.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import type { Participation } from '../access.ts';
import { asParticipant } from '../answers/actions.ts';
import { announceRole } from '../news/hosts.ts';
import { changePlanIfAny } from '../store.ts';
import { listCoHosted } from './queries.ts';

export function setRole(ctx: Context, caller: Participation, participantId: string, isCoHost: boolean) {
  return asParticipant(ctx, caller, async (plan, me, _, ctx) => {
    const one = findById(plan.participants, participantId);
    const next = withCoHost(plan, me, one, isCoHost);
    if (next !== plan) await announceRole(ctx, next, { ...one, isCoHost }, caller.user.id);
    return next;
  });
}

/** Someone whom the host blocks no longer runs the host's plans. As with all that a block does, they are not told. */
export const dismissBlockedCoHost = on(personBlocked, async (ctx, { userIds: [hostId, blockedId] }) => {
  for (const { id } of await listCoHosted(ctx.db, hostId, blockedId)) {
    await changePlanIfAny(ctx, id, hostId, async (plan, _, ctx) => {
      const one = findMember(plan, blockedId);
      if (!one?.isCoHost) return plan;
      const dismissed = { ...one, isCoHost: false };
      await announceRole(ctx, plan, dismissed);
      return withParticipant(plan, dismissed);
    });
  }
});
