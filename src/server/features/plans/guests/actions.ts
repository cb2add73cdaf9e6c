import { withGuestAdopted, withoutParticipant } from '#core/plans/participants.ts';
import { findGuest } from '#core/plans/plan.ts';
import { signedIn } from '#server/features/accounts/facts.ts';
import { isEitherBlocked } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { createToken, hashToken } from '#server/platform/tokens.ts';
import type { GuestVisit, Hosting } from '../access.ts';
import { asHost } from '../actions.ts';
import { findCaller } from '../answers/actions.ts';
import { findRemoval } from '../participants/queries.ts';
import { listPlanIds } from '../queries.ts';
import { changePlan } from '../store.ts';

/** It holds one key for all the plans that a browser answers as a guest. */
export const GUEST_COOKIE = 'bientot_guest';

export function setGuestLink(ctx: Context, hosting: Hosting, isOpen: boolean) {
  if (isOpen && !ctx.config.hasGuestLinks) throw new ApiError('guest_links_off');
  return asHost(ctx, hosting, (plan) => ({ ...plan, guestToken: isOpen ? (plan.guestToken ?? createToken()) : null }));
}

export function withdrawAsGuest(ctx: Context, visit: GuestVisit) {
  return changePlan(ctx, visit.plan.id, undefined, (plan) => {
    const me = findCaller(plan, visit);
    return me ? withoutParticipant(plan, me.id) : plan;
  });
}

/** What this browser answered as a guest now belongs to the account. */
export const adoptGuestAnswers = on(signedIn, async (ctx, { user, cookies }) => {
  const key = cookies[GUEST_COOKIE];
  const keyHash = key && hashToken(key);
  for (const id of keyHash ? await listPlanIds(ctx.db, { keyHash }) : []) {
    await giveWay(ctx);
    await changePlan(ctx, id, user.id, async (plan, now, ctx) => {
      const guest = findGuest(plan, keyHash);
      if (!guest || (await isEitherBlocked(ctx, user.id, plan.hostId))) return plan;
      const removal = await findRemoval(ctx.db, { eventId: id, userId: user.id });
      return removal ? plan : withGuestAdopted(plan, guest, user.id, now);
    });
  }
});
