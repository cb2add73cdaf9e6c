import type { Interval } from '#core/time/interval.ts';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { accessChosenFriends } from '#server/features/friends/access.ts';
import { accessBlocks, isEitherBlocked } from '#server/features/friends/block-access.ts';
import { accessConversation, accessMemberIds, type Membership } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { hashToken } from '#server/platform/tokens.ts';
import type { Invitee, PlanState } from './plan.ts';
import { findFeed, findPlan, listPlansFromIdeas, listPlansOf } from './queries.ts';

/** A plan, with the caller's own place in it. */
export type Invitation = Proof<'Invitation', { plan: PlanState; me: Invitee; user: UserRow }>;
export type Hosting = Proof<'Hosting', { plan: PlanState; user: UserRow }>;
/** A plan that the caller may enter. */
export type OpenDoor = Proof<'OpenDoor', { plan: PlanState; user: UserRow }>;
export type GuestVisit = Proof<'GuestVisit', { plan: PlanState; keyHash: string | undefined }>;

export function findPlaceOf(
  plan: PlanState,
  who: { userId: string } | { keyHash: string | undefined },
): Invitee | undefined {
  return plan.people.find((person) =>
    'userId' in who ? person.userId === who.userId : person.guestKeyHash === who.keyHash,
  );
}

export async function accessPlan(ctx: Context, user: UserRow, id: string): Promise<Invitation> {
  const plan = orNotFound(await findPlan(ctx.db, { id }));
  return proven({ plan, user, me: orNotFound(findPlaceOf(plan, { userId: user.id })) });
}

export async function accessPlans(ctx: Context, user: UserRow, range: Interval): Promise<Invitation[]> {
  const plans = await listPlansOf(ctx.db, user.id, range);
  return plans.map((plan) => proven({ plan, user, me: orNotFound(findPlaceOf(plan, { userId: user.id })) }));
}

export async function accessHosted(ctx: Context, user: UserRow, id: string): Promise<Hosting> {
  const { plan } = await accessPlan(ctx, user, id);
  if (plan.hostId !== user.id) throw new ApiError('host_only');
  return proven({ plan, user });
}

async function enter(ctx: Context, user: UserRow, plan: PlanState | undefined): Promise<OpenDoor> {
  const isBarred =
    plan && !findPlaceOf(plan, { userId: user.id }) && (await isEitherBlocked(ctx, user.id, plan.hostId));
  return proven({ plan: orNotFound(isBarred ? undefined : plan), user });
}

export async function accessPosted(ctx: Context, user: UserRow, id: string): Promise<OpenDoor> {
  const plan = await findPlan(ctx.db, { id });
  const { canWrite } = await accessConversation(ctx, user, orNotFound(plan?.postedIn ?? undefined));
  // The chat of former friends can still be read, but its cards let nobody new in.
  return enter(ctx, user, plan && (canWrite || findPlaceOf(plan, { userId: user.id })) ? plan : undefined);
}

export async function accessLinked(ctx: Context, user: UserRow, token: string): Promise<OpenDoor> {
  return enter(ctx, user, (await accessAsGuest(ctx, token)).plan);
}

export async function findByGuestLink(ctx: Context, guestToken: string): Promise<PlanState | undefined> {
  const plan = ctx.config.hasGuestLinks ? await findPlan(ctx.db, { guestToken }) : undefined;
  return plan && !(await accessAnyAccount(ctx, 'id', plan.hostId)).isSuspended ? plan : undefined;
}

/** The link lets anyone look. The key, from a cookie, says which answers are theirs. */
export async function accessAsGuest(ctx: Context, token: string, key?: string): Promise<GuestVisit> {
  const plan = await findByGuestLink(ctx, token);
  if (!plan) throw new ApiError('guest_link_revoked');
  return proven({ plan, keyHash: key && hashToken(key) });
}

export type Invitable = Proof<'Invitable', string[]>;

/** Friends, or members of the conversation: all of them, if none is named. A block drops a person silently. */
export async function accessInvitable(
  ctx: Context,
  host: UserRow,
  ids: string[] | undefined,
  among?: Membership,
): Promise<Invitable> {
  const memberIds = among?.canWrite ? await accessMemberIds(ctx, among) : [];
  const wanted = [...new Set(ids ?? memberIds)];
  await accessChosenFriends(
    ctx,
    host,
    wanted.filter((id) => !memberIds.includes(id)),
    'inviteeIds',
  );
  const spared = [host.id, ...(await accessBlocks(ctx, host.id)).eitherWay];
  return proven(wanted.filter((id) => !spared.includes(id)));
}

export async function accessFeed(ctx: Context, token: string): Promise<UserRow> {
  const owner = await accessAnyAccount(ctx, 'id', orNotFound(await findFeed(ctx.db, { token })).userId);
  return orNotFound(owner.isSuspended ? undefined : owner);
}

/** For each idea, the plans made from it that I am in, latest first. */
export async function accessPlansByIdea(ctx: Context, user: UserRow) {
  return groupedBy(await listPlansFromIdeas(ctx.db, user.id), ({ ideaId }) => ideaId ?? '');
}
