import type { guestList } from '#contract/plans/guest-list.ts';
import type { Body } from '#contract/route.ts';
import { guestById, newGuest } from '#core/plans/guests.ts';
import { isGuest } from '#core/plans/plan.ts';
import { findById } from '#core/plans/refusal.ts';
import type { Context } from '#server/platform/context.ts';
import { newId } from '#server/platform/db/new-id.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { createToken } from '#server/platform/tokens.ts';
import type { Hosting } from '../access.ts';
import { asHost } from '../actions.ts';
import { type Response, withGuestResponse } from '../answers/actions.ts';
import { mergeGuest } from './actions.ts';
import { personalUrlOf } from './personal-link.ts';

/** A retry finds the guest that the first try made, and gives them this name and answer. */
export function addGuest(ctx: Context, hosting: Hosting, { clientId, ...response }: Body<typeof guestList.add>) {
  const id = newId(ctx, hosting.plan.id, clientId);
  return asHost(ctx, hosting, (plan, now, ctx) => {
    const one = plan.participants.find((one) => one.id === id) ?? newGuest(id, response.name, [], createToken(), now);
    return isGuest(one) ? withGuestResponse(ctx, plan, one, response, true) : plan;
  });
}

export const answerForGuest = (ctx: Context, hosting: Hosting, id: string, response: Response) =>
  asHost(ctx, hosting, (plan, _, ctx) => withGuestResponse(ctx, plan, guestById(plan, id), response, true));

/** If the guest is gone already, as when a reply was lost, the plan is as it was asked to be. */
export const mergeAsHost = (ctx: Context, hosting: Hosting, id: string, intoId: string) =>
  asHost(ctx, hosting, (plan, _, ctx) => {
    const kept = findById(plan.participants, intoId);
    return plan.participants.some((one) => one.id === id)
      ? mergeGuest(ctx, plan, guestById(plan, id), kept, hosting.user.id)
      : plan;
  });

/** A personal link is the plan's guest link with a secret added, so a plan that has none gets one. */
export async function handOutLink(ctx: Context, hosting: Hosting, id: string): Promise<string> {
  if (!ctx.config.hasGuestLinks) throw new ApiError('guest_links_off');
  const plan = await asHost(ctx, hosting, (plan) => {
    guestById(plan, id);
    return plan.guestToken ? plan : { ...plan, guestToken: createToken() };
  });
  return orNotFound(personalUrlOf(ctx, plan, guestById(plan, id)) ?? undefined);
}
