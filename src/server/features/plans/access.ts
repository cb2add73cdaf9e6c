import {
  findGuest,
  findMember,
  type GuestParticipant,
  isHosting,
  type Participant,
  type PlanState,
} from '#core/plans/plan.ts';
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
import { findFeedByToken } from './export/queries.ts';
import { eachOutlineOf } from './list-queries.ts';
import { findPlan, listPlansFromIdeas } from './queries.ts';

/** A plan that the signed-in caller is in, with their own place in it. */
export type Participation = Proof<'Participation', { plan: PlanState; me: Participant; user: UserRow }>;
/** A plan that the caller hosts or co-hosts. */
export type Hosting = Proof<'Hosting', { plan: PlanState; user: UserRow }>;
/** A plan that the caller may join. */
export type OpenDoor = Proof<'OpenDoor', { plan: PlanState; user: UserRow }>;
/** A plan that was opened by its guest link. The visitor has a place in it once they have answered. */
export type GuestVisit = Proof<
  'GuestVisit',
  { plan: PlanState; me?: GuestParticipant; keyHash?: string; user?: never }
>;
/** Someone who may answer a plan, as a member or as a guest. */
export type Respondent = Participation | GuestVisit;

const participationIn = (plan: PlanState, user: UserRow): Participation =>
  proven({ plan, user, me: orNotFound(findMember(plan, user.id)) });

export async function accessPlan(ctx: Context, user: UserRow, id: string): Promise<Participation> {
  return participationIn(orNotFound(await findPlan(ctx.db, { id })), user);
}

/**
 * The user's plans, one at a time. They may lack a poll's options, and the participants who have accepted nothing.
 * They are read over several moments, so a plan that the user has left meanwhile is passed over.
 */
export async function* accessOutlines(ctx: Context, user: UserRow, range: Interval): AsyncGenerator<Participation> {
  for await (const plan of eachOutlineOf(ctx.db, user.id, range))
    if (findMember(plan, user.id)) yield participationIn(plan, user);
}

export async function accessHosted(ctx: Context, user: UserRow, id: string): Promise<Hosting> {
  const { plan, me } = await accessPlan(ctx, user, id);
  if (!isHosting(plan, me)) throw new ApiError('host_only');
  return proven({ plan, user });
}

/** A block between the caller and the host keeps the caller out, unless they are in already. */
async function enter(ctx: Context, user: UserRow, plan: PlanState | undefined): Promise<OpenDoor> {
  const isBarred = plan && !findMember(plan, user.id) && (await isEitherBlocked(ctx, user.id, plan.hostId));
  return proven({ plan: orNotFound(isBarred ? undefined : plan), user });
}

export async function accessPosted(ctx: Context, user: UserRow, id: string): Promise<OpenDoor> {
  const plan = await findPlan(ctx.db, { id });
  const { canWrite } = await accessConversation(ctx, user, orNotFound(plan?.postedIn ?? undefined));
  // Former friends can still read their chat, but the plans that were posted in it let nobody new in.
  return enter(ctx, user, plan && (canWrite || findMember(plan, user.id)) ? plan : undefined);
}

export async function accessLinked(ctx: Context, user: UserRow, token: string): Promise<OpenDoor> {
  return enter(ctx, user, (await accessAsGuest(ctx, token)).plan);
}

export async function findByGuestLink(ctx: Context, guestToken: string): Promise<PlanState | undefined> {
  const plan = ctx.config.hasGuestLinks ? await findPlan(ctx.db, { guestToken }) : undefined;
  return plan && !(await accessAnyAccount(ctx, 'id', plan.hostId)).isSuspended ? plan : undefined;
}

/** The link's token lets anyone look. The key comes from a cookie, and says which guest is looking. */
export async function accessAsGuest(ctx: Context, token: string, key?: string): Promise<GuestVisit> {
  const plan = await findByGuestLink(ctx, token);
  if (!plan) throw new ApiError('guest_link_revoked');
  const keyHash = key && hashToken(key);
  return proven({ plan, keyHash, me: findGuest(plan, keyHash) });
}

export type Invitable = Proof<'Invitable', string[]>;

/**
 * A host may invite friends, and members of the conversation `among`. Without `ids`, all those members are invited.
 * Anyone across a block from the host is left out without a word.
 */
export async function accessInvitable(
  ctx: Context,
  host: UserRow,
  ids?: string[],
  among?: Membership,
): Promise<Invitable> {
  const memberIds = new Set(among?.canWrite ? await accessMemberIds(ctx, among) : []);
  const wanted = [...new Set(ids ?? memberIds)];
  const outsiders = wanted.filter((id) => !memberIds.has(id));
  await accessChosenFriends(ctx, host, outsiders, 'inviteeIds');
  const spared = new Set([host.id, ...(await accessBlocks(ctx, host.id)).eitherWay]);
  return proven(wanted.filter((id) => !spared.has(id)));
}

export async function accessFeed(ctx: Context, token: string): Promise<UserRow> {
  const owner = await accessAnyAccount(ctx, 'id', orNotFound(await findFeedByToken(ctx.db, { token })).userId);
  return orNotFound(owner.isSuspended ? undefined : owner);
}

/** For each idea, the plans made from it that the user is in, latest first. */
export async function accessPlansByIdea(ctx: Context, user: UserRow) {
  return groupedBy(await listPlansFromIdeas(ctx.db, user.id), ({ ideaId }) => ideaId ?? '');
}
