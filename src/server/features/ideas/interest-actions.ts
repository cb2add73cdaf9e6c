import type { ideas } from '#contract/ideas/ideas.ts';
import type { Interest } from '#contract/ideas/kinds.ts';
import type { Body } from '#contract/route.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import type { VisibleIdea } from './access.ts';
import { newsOf, withIdea } from './actions.ts';
import { audienceOf, knowEachOther, readCircle } from './circle.ts';
import { deleteClaimsOn, deleteInterests, insertClaim, saveInterest } from './queries.ts';

export function setInterest(ctx: Context, idea: VisibleIdea, wanted: Interest | null): Promise<void> {
  return withIdea(ctx, idea, async (ctx, { row, viewer }) => {
    const interest = wanted ?? (viewer.id === row.authorId ? 'want' : null);
    await (interest
      ? saveInterest(ctx.db, { ideaId: row.id, userId: viewer.id, interest, createdAt: ctx.clock.now() })
      : deleteInterests(ctx.db, { ideaId: row.id, userId: viewer.id }));
    const circle = await readCircle(ctx, viewer.id);
    publish(
      ctx,
      (await audienceOf(ctx, row)).filter((id) => knowEachOther(circle, row, id)),
      { kind: 'idea', id: row.id },
    );
    const joining = { kind: 'invitation_joined', actorId: viewer.id } as const;
    if (row.openUntil)
      await (interest === 'want'
        ? notify(ctx, [row.authorId], { ...newsOf(row), ...joining })
        : withdraw(ctx, { ...joining, topic: row.id }));
  });
}

export function claimIdeaItem(
  ctx: Context,
  idea: VisibleIdea,
  { name, isClaimed }: Body<typeof ideas.claim>,
): Promise<void> {
  return withIdea(ctx, idea, async (ctx, { row, viewer, items }) => {
    const item = orNotFound(items.find((other) => other.name === name));
    const mayRelease = !isClaimed && viewer.id === row.authorId;
    if (item.isClaimed && item.userId !== viewer.id && !mayRelease) throw new ApiError('already_claimed');
    await deleteClaimsOn(ctx.db, { ideaId: row.id, name });
    if (isClaimed) await insertClaim(ctx.db, { ideaId: row.id, name, userId: viewer.id });
    publish(ctx, await audienceOf(ctx, row), { kind: 'idea', id: row.id });
  });
}
