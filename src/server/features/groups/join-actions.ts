import type { groupLinks } from '#contract/groups/links.ts';
import { MAX_GROUP_MEMBERS } from '#contract/limits.ts';
import type { Body } from '#contract/route.ts';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { announce } from '#server/platform/facts.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessGroup, isMemberOf, type Membership } from './access.ts';
import { pathOfGroup, refuseUnlessOrganiser, shareWithGroup } from './actions.ts';
import { joinedByLink } from './facts.ts';
import { accessLink, hasFullQueue, isFull, type OpenLink } from './link-access.ts';
import { findRequest, listWaiting, saveRequest } from './link-queries.ts';
import { findConversation, listMemberIds, listOrganiserIds, updateMember } from './queries.ts';
import {
  announceRequests,
  announceToWaiting,
  dropRequests,
  refuseRequests,
  topicOfRefusal,
} from './request-actions.ts';
import { announceConversation, announceMembers, enrol, inConversation, lockOf } from './roster-actions.ts';

type Newcomer = { id: string; sharing?: SharingLevel | null };

const groupFull = () => new ApiError('group_full', { limit: MAX_GROUP_MEMBERS });

/** `by` is the organiser who approved, or the person behind the link. The caller must hold the conversation's lock. */
async function letIn(ctx: Context, by: Membership, newcomers: Newcomer[]): Promise<void> {
  const { conversationId } = by;
  const userIds = newcomers.map(({ id }) => id);
  await enrol(ctx, orNotFound(await findConversation(ctx.db, { id: conversationId })), userIds);
  for (const { id, sharing } of newcomers)
    if (sharing) await updateMember(ctx.db, { conversationId, userId: id }, { sharing, hasChosenSharing: 1 });
  await dropRequests(ctx, conversationId, userIds);
  await withdraw(ctx, { userId: userIds, topic: topicOfRefusal(conversationId) });
  announceMembers(ctx, conversationId, await listMemberIds(ctx.db, conversationId));
  await announceToWaiting(ctx, conversationId);
  await announce(ctx, joinedByLink, { by, userIds });
}

async function askToJoin(ctx: Context, link: OpenLink, user: UserRow, sharing?: SharingLevel): Promise<void> {
  const { id, name } = link.group;
  const request = { conversationId: id, userId: user.id, sharing: sharing ?? null, createdAt: ctx.clock.now() };
  publish(ctx, [user.id], { kind: 'group', id });
  if (await findRequest(ctx.db, request)) return sharing && saveRequest(ctx.db, request);
  if (isFull(link)) throw groupFull();
  if (await hasFullQueue(ctx, link)) throw new ApiError('too_many_waiting');
  await saveRequest(ctx.db, request);
  await withdraw(ctx, { userId: user.id, topic: topicOfRefusal(id) });
  const news = { topic: id, actorId: user.id, detail: name ?? '', path: pathOfGroup(id) };
  await notify(ctx, await listOrganiserIds(ctx.db, id), { ...news, kind: 'join_request' });
  await announceRequests(ctx, id);
}

type Joining = Body<typeof groupLinks.joinGroup>;

async function enter(ctx: Context, link: OpenLink, user: UserRow, { sharing, seen }: Joining) {
  const { id, needsApproval } = link.group;
  if (link.memberIds.includes(user.id)) return 'already';
  // A page that still shows a request that has ended must not make another by choosing what to share.
  refuseIfChanged(seen, {
    hasAsked: (await findRequest(ctx.db, { conversationId: id, userId: user.id })) !== undefined,
  });
  const { byMe } = await accessBlocks(ctx, user.id);
  if ((await listOrganiserIds(ctx.db, id)).some((one) => byMe.includes(one))) throw new ApiError('organiser_blocked');
  if (needsApproval) {
    await askToJoin(ctx, link, user, sharing);
    return 'pending';
  }
  if (isFull(link)) throw groupFull();
  await letIn(ctx, await accessGroup(ctx, link.inviter, id), [{ id: user.id, sharing }]);
  return 'member';
}

/** The link is checked again under the lock, as it may have been reset, or the group filled, during the wait. */
export async function joinGroup(ctx: Context, { token, group: { id } }: OpenLink, user: UserRow, joining: Joining) {
  const outcome = await inTransaction(ctx, lockOf(id), async (ctx) =>
    enter(ctx, await accessLink(ctx, token, user), user, joining),
  );
  if (outcome !== 'already') return { id, status: outcome } as const;
  if (joining.sharing) {
    await shareWithGroup(ctx, await accessGroup(ctx, user, id), joining.sharing);
    announceConversation(ctx, id, [user.id]);
  }
  return { id, status: 'member' } as const;
}

export function withdrawRequest(ctx: Context, { group: { id } }: OpenLink, user: UserRow): Promise<void> {
  return inTransaction(ctx, lockOf(id), async (ctx) => {
    // Someone who was let in a moment ago must not believe that they stayed out.
    if (await isMemberOf(ctx, user.id, id)) throw new ApiError('request_already_answered');
    if (!(await findRequest(ctx.db, { conversationId: id, userId: user.id }))) return;
    await dropRequests(ctx, id, [user.id]);
    publish(ctx, [user.id], { kind: 'group', id });
  });
}

/**
 * Lets in those who asked first, while there is room, and gives how many did not fit. Without `chosenIds`, everyone is
 * chosen. The caller must hold the conversation's lock.
 */
export async function approveRequests(ctx: Context, by: Membership, chosenIds?: string[]): Promise<number> {
  const id = by.conversationId;
  const chosen = (await listWaiting(ctx.db, id)).filter((person) => chosenIds?.includes(person.id) ?? true);
  const newcomers = chosen.slice(0, MAX_GROUP_MEMBERS - (await listMemberIds(ctx.db, id)).length);
  if (newcomers.length === 0) return chosen.length;
  await letIn(ctx, by, newcomers);
  const news = { topic: id, detail: (await findConversation(ctx.db, { id }))?.name ?? '', path: pathOfGroup(id) };
  await notify(
    ctx,
    newcomers.map((person) => person.id),
    { ...news, kind: 'join_approved' },
  );
  return chosen.length - newcomers.length;
}

export function answerRequests(
  ctx: Context,
  membership: Membership,
  { userIds, status }: Body<typeof groupLinks.answerJoinRequests>,
): Promise<void> {
  return inConversation(ctx, membership, async (ctx, by) => {
    refuseUnlessOrganiser(by);
    const group = orNotFound(await findConversation(ctx.db, { id: by.conversationId }));
    if (status === 'declined') return refuseRequests(ctx, group, userIds);
    // The error undoes the whole approval, so that the organiser chooses who gets the last places.
    if ((await approveRequests(ctx, by, userIds)) > 0) throw groupFull();
  });
}
