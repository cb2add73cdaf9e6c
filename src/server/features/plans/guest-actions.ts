import type { FastifyReply } from 'fastify';
import type { guests } from '#contract/plans/guests.ts';
import type { Body } from '#contract/route.ts';
import { DAY, type Instant, SECOND } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { signedIn } from '#server/features/accounts/facts.ts';
import { isEitherBlocked } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { on } from '#server/platform/facts.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { cookieAttributes } from '#server/platform/http/cookies.ts';
import { createToken, hashToken } from '#server/platform/tokens.ts';
import { findPlaceOf, type GuestVisit } from './access.ts';
import { withGuestAdopted } from './adoption.ts';
import { announceAnswerTo } from './announce.ts';
import { withAnswer, withClaim, withOption, withVotes } from './answers.ts';
import { type Invitee, newInvitee, type PlanState, withoutPerson, withPerson } from './plan.ts';
import { listPlanIds } from './queries.ts';
import { isRemoved } from './removal-queries.ts';
import { changePlan } from './store.ts';

const COOKIE = 'bientot_guest';
const COOKIE_LIFETIME = 365 * DAY;

export const guestKeyOf = (reply: FastifyReply) => reply.request.cookies[COOKIE];

/** One key for all of a browser's answers. From the clientId, so that a first answer whose reply was lost gets the same. */
export function ensureGuestKey(
  ctx: Context,
  reply: FastifyReply,
  token: string,
  clientId: string = createToken(),
): string {
  return guestKeyOf(reply) ?? ctx.vault.digest(`guest ${token} ${clientId}`);
}

export function rememberGuest(ctx: Context, reply: FastifyReply, key: string): void {
  reply.setCookie(COOKIE, key, { ...cookieAttributes(ctx.config), maxAge: COOKIE_LIFETIME / SECOND });
}

function asGuest(
  ctx: Context,
  visit: GuestVisit,
  step: (plan: PlanState, me: Invitee | undefined, now: Instant) => PlanState,
) {
  return changePlan(ctx, visit.plan, undefined, (plan, now) => {
    if (plan.guestToken !== visit.plan.guestToken) throw new ApiError('guest_link_revoked');
    return step(plan, findPlaceOf(plan, { keyHash: visit.keyHash }), now);
  });
}

function known(me: Invitee | undefined): Invitee {
  if (!me) throw new ApiError('answer_first');
  return me;
}

export function answerAsGuest(
  ctx: Context,
  visit: GuestVisit,
  { name, status, votes, ...rest }: Body<typeof guests.answer>,
) {
  return inTransaction(ctx, [], async (ctx) => {
    const answered = await asGuest(ctx, visit, (plan, former, now) => {
      const me = { ...(former ?? newInvitee(plan.id, { guestKeyHash: visit.keyHash }, now)), guestName: name };
      const named = withPerson(plan, me);
      if (status) return withAnswer(named, me, { ...rest, status }, now);
      if (votes) return withVotes(named, me, votes, now);
      return withPerson(plan, { ...known(former), guestName: name });
    });
    await announceAnswerTo(ctx, answered, { userId: null });
  });
}

export function withdrawAsGuest(ctx: Context, visit: GuestVisit) {
  return asGuest(ctx, visit, (plan, me) => (me ? withoutPerson(plan, me.id) : plan));
}

export function addOptionAsGuest(ctx: Context, visit: GuestVisit, option: Interval) {
  return asGuest(ctx, visit, (plan, me, now) => known(me) && withOption(plan, option, now));
}

export function claimAsGuest(ctx: Context, visit: GuestVisit, itemId: string, isClaimed: boolean) {
  return asGuest(ctx, visit, (plan, me) => withClaim(plan, known(me), itemId, isClaimed));
}

/** What this browser answered as a guest now belongs to the account. */
export const adoptGuestAnswers = on(signedIn, async (ctx, { user, cookies }) => {
  const key = cookies[COOKIE];
  const keyHash = key && hashToken(key);
  for (const id of keyHash ? await listPlanIds(ctx.db, { guestKeyHash: keyHash }) : []) {
    await changePlan(ctx, { id }, user.id, async (plan, now, ctx) => {
      const guest = findPlaceOf(plan, { keyHash });
      if (!guest || (await isEitherBlocked(ctx, user.id, plan.hostId))) return plan;
      if (await isRemoved(ctx.db, { eventId: id, userId: user.id })) return plan;
      return withGuestAdopted(plan, guest, user.id, now);
    });
  }
});
