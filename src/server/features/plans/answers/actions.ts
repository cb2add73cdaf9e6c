import { randomUUID } from 'node:crypto';
import { type NewAnswer, type NewVotes, withAnswer, withVotes } from '#core/plans/answers.ts';
import { withClaim, withItems, withoutItem } from '#core/plans/items.ts';
import { newParticipant, withNewcomers } from '#core/plans/participants.ts';
import { findGuest, findMember, type Participant, type PlanState, withParticipant } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import type { Participation, Respondent } from '../access.ts';
import { announceAnswer } from '../news/announce.ts';
import { changePlan, type Step } from '../store.ts';

/** Finds the caller again under the plan's lock, as they may have been removed, or their link revoked, since access. */
export function findCaller(plan: PlanState, caller: Respondent): Participant | undefined {
  if (caller.user) return orNotFound(findMember(plan, caller.user.id));
  if (plan.guestToken !== caller.plan.guestToken) throw new ApiError('guest_link_revoked');
  return findGuest(plan, caller.keyHash);
}

type OwnStep = (plan: PlanState, me: Participant, now: Instant, ctx: Context) => ReturnType<Step>;

/** Changes the plan on behalf of a member, or of a guest who has already answered. */
export function asParticipant(ctx: Context, caller: Respondent, step: OwnStep): Promise<PlanState> {
  return changePlan(ctx, caller.plan.id, caller.user?.id, (plan, now, ctx) => {
    const me = findCaller(plan, caller);
    if (!me) throw new ApiError('answer_first');
    return step(plan, me, now, ctx);
  });
}

/** A status for a plan with a date, or votes for a poll. A guest also gives their name, and may give only that. */
type Response = Partial<NewAnswer> & { votes?: NewVotes; name?: string };

/** The plan with the caller in it under this name. If nothing is new it is the same state, whose seats are known already. */
function enrol(plan: PlanState, former: Participant | undefined, guest: Participant['guest'], now: Instant) {
  if (former && former.guest?.name === guest?.name) return [plan, former] as const;
  const me = { ...(former ?? newParticipant(randomUUID(), {}, now)), guest };
  return [former ? withParticipant(plan, me) : withNewcomers(plan, [me]), me] as const;
}

/** Members and guests both answer here. A guest's first answer makes them a participant. */
export function respond(ctx: Context, caller: Respondent, { status, votes, name, ...rest }: Response): Promise<void> {
  const step: Step = (found, now) => {
    const former = findCaller(found, caller);
    if (!former && !status && !votes) throw new ApiError('answer_first');
    const guest = !caller.user && caller.keyHash && name ? { name, keyHash: caller.keyHash } : null;
    const [plan, me] = enrol(found, former, guest, now);
    if (status) return withAnswer(plan, me, { ...rest, status }, now);
    return votes ? withVotes(plan, me, votes, now) : plan;
  };
  return inTransaction(ctx, [], async (ctx) =>
    announceAnswer(ctx, await changePlan(ctx, caller.plan.id, caller.user?.id, step), caller.user?.id, rest.date),
  );
}

export const addItem = (ctx: Context, caller: Participation, name: string) =>
  asParticipant(ctx, caller, (plan) => withItems(plan, [name], randomUUID));

export const claimItem = (ctx: Context, caller: Respondent, itemId: string, isClaimed: boolean) =>
  asParticipant(ctx, caller, (plan, me) => withClaim(plan, me, itemId, isClaimed));

export const removeItem = (ctx: Context, caller: Participation, itemId: string) =>
  asParticipant(ctx, caller, (plan, me) => withoutItem(plan, me, itemId));
