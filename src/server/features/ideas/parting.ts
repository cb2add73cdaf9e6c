import { friendshipEnded, personBlocked } from '#server/features/friends/facts.ts';
import { membershipsEnded } from '#server/features/groups/facts.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { on } from '#server/platform/facts.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { audienceOf, isInAudience, readCircle } from './circle.ts';
import { authorLockOf, groupLockOf } from './locks.ts';
import {
  deleteClaimsOf,
  deleteInterests,
  listClaims,
  listIdeasAround,
  listInterests,
  listOwnIdeas,
  updateGroupIdeas,
} from './queries.ts';
import type { IdeaRow } from './rows.ts';

/** Deletes these people's interest, claims and news of an idea. Once it is hidden from them, they could not do so. */
export async function forget(ctx: Context, { id: ideaId }: IdeaRow, userIds: string[]): Promise<void> {
  await deleteInterests(ctx.db, { ideaId, userId: userIds });
  await deleteClaimsOf(ctx.db, { ideaId, userId: userIds });
  await withdraw(ctx, { userId: userIds, topic: ideaId });
}

async function forgetOutsider(ctx: Context, authorId: string, userId: string): Promise<void> {
  const circle = await readCircle(ctx, authorId);
  const hidden = (await listOwnIdeas(ctx.db, { authorId })).filter((idea) => !isInAudience(circle, idea, userId));
  const ids = hidden.map(({ id }) => id);
  const said = [...(await listInterests(ctx.db, ids)), ...(await listClaims(ctx.db, { ideaId: ids }))];
  for (const idea of hidden) {
    const hasSpoken = said.some((row) => row.ideaId === idea.id && row.userId === userId);
    // Even someone who never answered must lose an open invitation's notification, as it says where the author is.
    if (hasSpoken || idea.openUntil) await forget(ctx, idea, [userId]);
    if (hasSpoken) publish(ctx, await audienceOf(ctx, idea), { kind: 'idea', id: idea.id });
  }
}

function partFromIdeas(ctx: Context, { userIds: [oneId, otherId] }: { userIds: [string, string] }): Promise<void> {
  return inTransaction(ctx, [oneId, otherId].map(authorLockOf), async (ctx) => {
    await forgetOutsider(ctx, oneId, otherId);
    await forgetOutsider(ctx, otherId, oneId);
  });
}

/** People who leave a group lose sight of its ideas, and their own ideas for it become private. */
const partFromGroupIdeas = on(membershipsEnded, (ctx, { conversationId: groupId, leaverIds, memberIds }) => {
  return inTransaction(ctx, groupLockOf(groupId), async (ctx) => {
    const ideas = await listIdeasAround(ctx.db, { authorIds: [], groupIds: [groupId] }, {});
    if (ideas.length === 0) return;
    for (const idea of ideas) {
      const others = memberIds.filter((id) => id !== idea.authorId);
      await forget(ctx, idea, leaverIds.includes(idea.authorId) ? others : leaverIds);
    }
    await updateGroupIdeas(ctx.db, { groupId, authorId: leaverIds }, { audience: 'me', groupId: null });
    publish(ctx, memberIds, 'idea');
  });
});

export const ideaListeners = [on(friendshipEnded, partFromIdeas), on(personBlocked, partFromIdeas), partFromGroupIdeas];
