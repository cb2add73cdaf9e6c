import { groupBy } from '#core/group-by.ts';
import { friendshipEnded, personBlocked } from '#server/features/friends/facts.ts';
import { membershipsEnded } from '#server/features/groups/facts.ts';
import { withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { on } from '#server/platform/facts.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { isInAudience, publishIdeas, readCircle } from './circle.ts';
import { authorLockOf, groupLockOf } from './locks.ts';
import {
  deleteClaimsOf,
  deleteInterests,
  listClaimsOf,
  listGroupIdeas,
  listInterestsOf,
  listOwnIdeas,
  updateGroupIdeas,
} from './queries.ts';
import type { IdeaRow } from './rows.ts';

/** Deletes these people's interest, claims and news of ideas. Once those are hidden from them, they could not do so. */
export async function forget(ctx: Context, ideas: Pick<IdeaRow, 'id'>[], userId: string[]): Promise<void> {
  for (const ideaId of inBatches(ideas.map(({ id }) => id))) {
    await deleteInterests(ctx.db, { ideaId, userId });
    await deleteClaimsOf(ctx.db, { ideaId, userId });
    await withdraw(ctx, { userId, topic: ideaId });
  }
}

async function forgetOutsider(ctx: Context, authorId: string, userId: string): Promise<void> {
  const own = await listOwnIdeas(ctx.db, { authorId });
  if (own.length === 0) return;
  const circle = await readCircle(ctx, authorId);
  const hidden = own.filter((idea) => !isInAudience(circle, idea, userId));
  const theirs = { ideaId: hidden.map(({ id }) => id), userId };
  const said = [...(await listInterestsOf(ctx.db, theirs)), ...(await listClaimsOf(ctx.db, theirs))];
  const answeredIds = new Set(said.map(({ ideaId }) => ideaId));
  const answered = hidden.filter(({ id }) => answeredIds.has(id));
  // Even someone who never answered must lose an open invitation's notification, as it says where the author is.
  await forget(ctx, hidden, [userId]);
  publishIdeas(ctx, circle, answered);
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
    const ideas = await listGroupIdeas(ctx.db, groupId);
    if (ideas.length === 0) return;
    const staying = ideas.filter(({ authorId }) => !leaverIds.includes(authorId));
    await forget(ctx, staying, leaverIds);
    for (const [authorId, own] of groupBy(ideas, ({ authorId }) => authorId)) {
      const others = memberIds.filter((id) => id !== authorId);
      if (leaverIds.includes(authorId)) await forget(ctx, own, others);
    }
    await updateGroupIdeas(ctx.db, { groupId, authorId: leaverIds }, { audience: 'me', groupId: null });
    publish(ctx, memberIds, 'idea');
  });
});

export const ideaListeners = [on(friendshipEnded, partFromIdeas), on(personBlocked, partFromIdeas), partFromGroupIdeas];
