import type { personalLinks } from '#contract/plans/personal-links.ts';
import type { Body } from '#contract/route.ts';
import { hasEnded } from '#core/plans/dates.ts';
import { withBrowser, withLinkReset, withMerged } from '#core/plans/guests.ts';
import { withGuestAdopted, withoutParticipant } from '#core/plans/participants.ts';
import {
  findGuest,
  findMember,
  type GuestParticipant,
  isGuest,
  type Participant,
  type PlanState,
} from '#core/plans/plan.ts';
import { nameIfNameless } from '#server/features/accounts/actions.ts';
import { signedIn } from '#server/features/accounts/facts.ts';
import { isEitherBlocked } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import { announce, on } from '#server/platform/facts.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { createToken, hashToken } from '#server/platform/tokens.ts';
import type { GuestVisit, Hosting, OpenDoor } from '../access.ts';
import { asHost } from '../actions.ts';
import { asParticipant, findCaller } from '../answers/actions.ts';
import { guestAdopted, guestsMerged, personalLinkReset } from '../facts.ts';
import { announceLeaving } from '../news/hosts.ts';
import { joinPlan } from '../participants/actions.ts';
import { findRemoval } from '../participants/queries.ts';
import { listGuestPlaces } from '../queries.ts';
import { changePlan, changePlanIfAny } from '../store.ts';
import { mailParting } from './hearing/notices.ts';
import { ownerOfSecret } from './personal-link.ts';

/** It holds one key for all the plans that a browser answers as a guest. */
export const GUEST_COOKIE = 'bientot_guest';

export function setGuestLink(ctx: Context, hosting: Hosting, isOpen: boolean) {
  if (isOpen && !ctx.config.hasGuestLinks) throw new ApiError('guest_links_off');
  return asHost(ctx, hosting, (plan) => ({ ...plan, guestToken: isOpen ? (plan.guestToken ?? createToken()) : null }));
}

/** A plan that is over takes nobody new by its link. Someone who is in it already is still led to it. */
export async function joinByLink(ctx: Context, door: OpenDoor) {
  if (!findMember(door.plan, door.user.id) && hasEnded(door.plan, ctx.clock.now())) throw new ApiError('plan_over');
  return joinPlan(ctx, door);
}

export function withdrawAsGuest(ctx: Context, visit: GuestVisit) {
  return changePlan(ctx, visit.plan.id, undefined, async (plan, _, ctx) => {
    const me = findCaller(plan, visit);
    if (!me) return plan;
    await announceLeaving(ctx, plan, me);
    await mailParting(ctx, plan, me);
    return withoutParticipant(plan, me.id);
  });
}

/** One guest and another participant become one. Call it under the plan's lock. */
export async function mergeGuest(
  ctx: Context,
  plan: PlanState,
  gone: GuestParticipant,
  kept: Participant,
  byUserId?: string,
) {
  const merged = withMerged(plan, gone, kept, ctx.clock.now(), byUserId);
  if (kept.guest) await announce(ctx, guestsMerged, { planId: plan.id, goneId: gone.id, keptId: kept.id });
  return merged;
}

/**
 * Makes the visitor's browser the guest whose personal link holds `secret`. A browser that is already another guest must
 * say what it wants. It has shown that it is both, so it may merge the two.
 */
export function openPersonalLink(
  ctx: Context,
  visit: GuestVisit,
  { secret, ifAnother }: Body<typeof personalLinks.open>,
) {
  return changePlan(ctx, visit.plan.id, undefined, (plan, _, ctx) => {
    const [me, owner] = [findCaller(plan, visit), ownerOfSecret(ctx, plan, secret)];
    if (me && me !== owner && !ifAnother) throw new ApiError('already_another_guest');
    if (me && me !== owner && isGuest(me) && ifAnother === 'merge') return mergeGuest(ctx, plan, me, owner);
    return visit.keyHash ? withBrowser(plan, owner, visit.keyHash) : plan;
  });
}

export function resetPersonalLink(ctx: Context, visit: GuestVisit) {
  return asParticipant(ctx, visit, async (plan, me, _, ctx) => {
    if (!isGuest(me) || !visit.keyHash) return plan;
    await announce(ctx, personalLinkReset, { planId: plan.id, participantId: me.id });
    return withLinkReset(plan, me, visit.keyHash, createToken());
  });
}

async function adopt(ctx: Context, plan: PlanState, guest: GuestParticipant, userId: string) {
  await announce(ctx, guestAdopted, { planId: plan.id, participantId: guest.id, userId });
  return withGuestAdopted(plan, guest, userId, ctx.clock.now());
}

/** Someone who is signed in says that a personal link is theirs, so that guest's answers pass to their account. */
export function adoptByPersonalLink(ctx: Context, { plan: { id }, user }: OpenDoor, secret: string) {
  return changePlan(ctx, id, user.id, async (plan, _, ctx) => {
    const guest = ownerOfSecret(ctx, plan, secret);
    if (await findRemoval(ctx.db, { eventId: id, userId: user.id })) throw new ApiError('removed_from_plan');
    return adopt(ctx, plan, guest, user.id);
  });
}

/** What this browser answered as a guest now belongs to the account. So does the name, if the account has none yet. */
export const adoptGuestAnswers = on(signedIn, async (ctx, { user, cookies }) => {
  const key = cookies[GUEST_COOKIE];
  const keyHash = key && hashToken(key);
  const places = keyHash ? await listGuestPlaces(ctx.db, keyHash) : [];
  const name = places.at(-1)?.name;
  if (name) await nameIfNameless(ctx, user, name);
  for (const { eventId: id } of places) {
    await giveWay(ctx);
    await changePlanIfAny(ctx, id, user.id, async (plan, _, ctx) => {
      const guest = findGuest(plan, keyHash);
      if (!guest || (await isEitherBlocked(ctx, user.id, plan.hostId))) return plan;
      const removal = await findRemoval(ctx.db, { eventId: id, userId: user.id });
      return removal ? plan : adopt(ctx, plan, guest, user.id);
    });
  }
});
