import { nameChanged, suspensionSwitched } from '#server/features/accounts/facts.ts';
import { showNewNameUnlessKept } from '#server/features/accounts/kept-profile-actions.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { personBlocked } from '#server/features/friends/facts.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { on } from '#server/platform/facts.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { deleteRequests, listRequests, listRequestsBy } from './link-queries.ts';
import { listOrganiserIds } from './queries.ts';
import type { ConversationRow } from './rows.ts';

// How a request to join ends. These actions check no permission: their callers do.

/** A refusal has a topic of its own, so that it outlives the group. */
export const topicOfRefusal = (conversationId: string) => hashToken(conversationId);

export async function announceRequests(ctx: Context, conversationId: string): Promise<void> {
  publish(ctx, await listOrganiserIds(ctx.db, conversationId), { kind: 'conversation', id: conversationId });
}

/** Tells the organisers, and not the people who asked. */
export async function dropRequests(ctx: Context, conversationId: string, userIds: string[]): Promise<void> {
  await deleteRequests(ctx.db, { conversationId, userId: userIds });
  await withdraw(ctx, { kind: 'join_request', topic: conversationId, actorId: userIds });
  await announceRequests(ctx, conversationId);
}

/** Without `chosenIds`, everyone who waits is refused. They are not told by whom. */
export async function refuseRequests(ctx: Context, { id, name }: ConversationRow, chosenIds?: string[]): Promise<void> {
  const waitingIds = (await listRequests(ctx.db, { conversationId: id })).map(({ userId }) => userId);
  const userIds = waitingIds.filter((userId) => chosenIds?.includes(userId) ?? true);
  if (userIds.length === 0) return;
  await dropRequests(ctx, id, userIds);
  publish(ctx, userIds, { kind: 'group', id });
  await notify(ctx, userIds, {
    kind: 'join_refused',
    topic: topicOfRefusal(id),
    detail: name ?? '',
    path: '/messages',
  });
}

/** The page of someone who waits shows the group's name, picture and size. */
export async function announceToWaiting(ctx: Context, conversationId: string): Promise<void> {
  const waitingIds = (await listRequests(ctx.db, { conversationId })).map(({ userId }) => userId);
  publish(ctx, waitingIds, { kind: 'group', id: conversationId });
}

/** For someone who has just become an organiser. From now on, a block keeps them and the other person apart at the door. */
export async function dropRequestsAcrossBlocks(ctx: Context, conversationId: string, organiserId: string) {
  const { eitherWay } = await accessBlocks(ctx, organiserId);
  const waitingIds = (await listRequests(ctx.db, { conversationId })).map(({ userId }) => userId);
  const blockedIds = waitingIds.filter((id) => eitherWay.includes(id));
  if (blockedIds.length > 0) await dropRequests(ctx, conversationId, blockedIds);
}

async function dropRequestsTo(ctx: Context, organiserId: string, userId: string): Promise<void> {
  for (const { conversationId } of await listRequestsBy(ctx.db, { userId }))
    if ((await listOrganiserIds(ctx.db, conversationId)).includes(organiserId))
      await dropRequests(ctx, conversationId, [userId]);
}

export const joinRequestListeners = [
  on(personBlocked, async (ctx, { userIds: [blockerId, blockedId] }) => {
    await dropRequestsTo(ctx, blockerId, blockedId);
    await dropRequestsTo(ctx, blockedId, blockerId);
  }),
  on(nameChanged, async (ctx, { userId }) => {
    for (const { conversationId } of await listRequestsBy(ctx.db, { userId }))
      await showNewNameUnlessKept(ctx, userId, await listOrganiserIds(ctx.db, conversationId));
  }),
  on(suspensionSwitched, async (ctx, { userId }) => {
    for (const { conversationId } of await listRequestsBy(ctx.db, { userId }))
      await announceRequests(ctx, conversationId);
  }),
];
