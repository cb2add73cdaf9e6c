import type { asks } from '#contract/availability/asks.ts';
import type { Body } from '#contract/route.ts';
import { accessFriendIds } from '#server/features/friends/access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { topicOfFriendship } from '#server/features/friends/closeness-access.ts';
import { accessGroup, accessMemberIds, findGroupName } from '#server/features/groups/access.ts';
import { pathOfGroup } from '#server/features/groups/actions.ts';
import { notify } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { listAskedIds, saveAsks } from './ask-queries.ts';

/**
 * Asks people to show when they are free. Nothing here looks at their calendars, levels or preferences, so neither the
 * reply nor the wording can tell hiding from having no calendar.
 */
export async function askForAvailability(ctx: Context, user: UserRow, { userIds, groupId }: Body<typeof asks.ask>) {
  const wanted = new Set(userIds.filter((id) => id !== user.id));
  if (groupId) await askMembers(ctx, user, wanted, groupId);
  else await askFriends(ctx, user, wanted);
}

/** Records the ask, and runs `tell` for those who had not been asked lately. */
function askOnce(ctx: Context, userId: string, ids: string[], tell: (ctx: Context, ids: string[]) => Promise<void>) {
  return inTransaction(ctx, `asks ${userId}`, async (ctx) => {
    const createdAt = ctx.clock.now();
    const resting = new Set(await listAskedIds(ctx.db, userId, createdAt));
    const askedIds = ids.filter((id) => !resting.has(id));
    if (askedIds.length === 0) return;
    await saveAsks(
      ctx.db,
      askedIds.map((askedId) => ({ userId, askedId, createdAt })),
    );
    await tell(ctx, askedIds);
    publish(ctx, [userId], 'asks');
  });
}

/** The asks of a group's members share a topic, so each person gets them as one notification. */
async function askMembers(ctx: Context, user: UserRow, wanted: Set<string>, groupId: string): Promise<void> {
  const memberIds = await accessMemberIds(ctx, await accessGroup(ctx, user, groupId));
  const detail = await findGroupName(ctx, groupId);
  const news = { topic: groupId, actorId: user.id, detail, path: `${pathOfGroup(groupId)}?sharing=ask` };
  const ids = memberIds.filter((id) => wanted.has(id));
  const { byMe } = await accessBlocks(ctx, user.id);
  await askOnce(ctx, user.id, ids, (ctx, askedIds) => {
    const unblocked = askedIds.filter((id) => !byMe.includes(id));
    return notify(ctx, unblocked, { ...news, kind: 'group_asks_availability' });
  });
}

/** Each friend has a topic of their own, so that their notification is withdrawn if the two part. */
async function askFriends(ctx: Context, user: UserRow, wanted: Set<string>): Promise<void> {
  const news = { kind: 'friend_asks_availability', actorId: user.id, path: `/view-as/${user.id}` } as const;
  for (const id of (await accessFriendIds(ctx, user.id)).filter((id) => wanted.has(id))) {
    await giveWay(ctx);
    await askOnce(ctx, user.id, [id], (ctx, ids) =>
      notify(ctx, ids, { ...news, topic: topicOfFriendship(user.id, id) }),
    );
  }
}
