import { randomUUID } from 'node:crypto';
import { type NewAnswer, type NewVotes, withAnswer, withVotes } from '#core/plans/answers.ts';
import { type Strokes, withPainted } from '#core/plans/grid/paint.ts';
import { newGuest } from '#core/plans/guests.ts';
import { withClaim, withItems, withoutItem } from '#core/plans/items.ts';
import { withNewcomers } from '#core/plans/participants.ts';
import {
  findGuest,
  findMember,
  type GuestParticipant,
  isGuest,
  type Participant,
  type PlanState,
  withParticipant,
} from '#core/plans/plan.ts';
import { nameKeyOf } from '#core/text/name-key.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { createToken } from '#server/platform/tokens.ts';
import type { Participation, Respondent } from '../access.ts';
import { keepCurrent } from '../following/fill.ts';
import { refuseKnownName } from '../guests/names.ts';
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

/** A status for a plan with a date, or votes or strokes for a poll. A guest also gives their name, and may give only that. */
export type Response = Partial<NewAnswer> & Strokes & { votes?: NewVotes; name?: string; checksName?: boolean };

/** The plan with this guest in it. If nothing is new it is the same state, whose seats are known already. */
function enrol(plan: PlanState, one: GuestParticipant, name: string, isAnsweredByHost: boolean) {
  const isIn = plan.participants.includes(one);
  if (isIn && one.guest.name === name && one.guest.isAnsweredByHost === isAnsweredByHost) return [plan, one] as const;
  const me = { ...one, guest: { ...one.guest, name, isAnsweredByHost } };
  return [isIn ? withParticipant(plan, me) : withNewcomers(plan, [me]), me] as const;
}

function withResponse(
  plan: PlanState,
  me: Participant,
  { status, votes, spans, changes, ...rest }: Response,
  now: Instant,
  isByHost = false,
) {
  if (status) return withAnswer(plan, me, { ...rest, status }, now, isByHost);
  if (spans || changes) return withPainted(plan, me, { spans, changes }, now, isByHost);
  return votes ? withVotes(plan, me, votes, now, isByHost) : plan;
}

/** A guest who is not in the plan yet joins it with this response, which must then hold an answer. */
export async function withGuestResponse(
  ctx: Context,
  found: PlanState,
  one: GuestParticipant,
  response: Response,
  isByHost = false,
) {
  const { name = one.guest.name, checksName, status, votes, spans, changes } = response;
  const [isNew, hasAnswer] = [!found.participants.includes(one), (status ?? votes ?? spans ?? changes) !== undefined];
  if (isNew && !hasAnswer) throw new ApiError('answer_first');
  const [plan, me] = enrol(found, one, name, hasAnswer ? isByHost : one.guest.isAnsweredByHost);
  const answered = withResponse(plan, me, response, ctx.clock.now(), isByHost);
  if (checksName && (isNew || nameKeyOf(name) !== nameKeyOf(one.guest.name))) await refuseKnownName(ctx, found, name);
  return answered;
}

/** Members and guests both answer here. A guest's first answer makes them a participant. */
export function respond(ctx: Context, caller: Respondent, response: Response): Promise<void> {
  const step: Step = (plan, now, ctx) => {
    const me = findCaller(plan, caller);
    // What a member takes back is left to their calendar, if they follow it.
    if (me && caller.user) return keepCurrent(ctx, withResponse(plan, me, response, now), caller.user);
    const keyHashes = !caller.user && caller.keyHash ? [caller.keyHash] : [];
    const guest = me && isGuest(me) ? me : newGuest(randomUUID(), response.name ?? '', keyHashes, createToken(), now);
    return withGuestResponse(ctx, plan, guest, response);
  };
  return inTransaction(ctx, [], async (ctx) =>
    announceAnswer(ctx, await changePlan(ctx, caller.plan.id, caller.user?.id, step), caller.user?.id, response.date),
  );
}

export const addItem = (ctx: Context, caller: Participation, name: string) =>
  asParticipant(ctx, caller, (plan) => withItems(plan, [name], randomUUID));

export const claimItem = (ctx: Context, caller: Respondent, itemId: string, isClaimed: boolean) =>
  asParticipant(ctx, caller, (plan, me) => withClaim(plan, me, itemId, isClaimed));

export const removeItem = (ctx: Context, caller: Participation, itemId: string) =>
  asParticipant(ctx, caller, (plan, me) => withoutItem(plan, me, itemId));
