import type { Instant } from '#core/time/instant.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import { accessPlansByIdea } from '#server/features/plans/access.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { presentImage } from '#server/platform/images/store.ts';
import type { VisibleIdea } from './access.ts';
import type { IdeaRow } from './rows.ts';

export type PresentedIdea = Awaited<ReturnType<typeof presentIdeas>>[number];

type IdeaPlan = { state: string; endsAt: Instant };

function stageOf({ isDone, category }: IdeaRow, plan: IdeaPlan | undefined, now: Instant) {
  if (isDone) return 'done' as const;
  if (plan && plan.endsAt > now) return 'planned' as const;
  return plan?.state === 'confirmed' && category !== 'games' ? ('done' as const) : ('open' as const);
}

function presentFacts(row: IdeaRow) {
  const { id, category, outing, title, note, link, minutes, minPeople, maxPeople, place, openUntil, createdAt } = row;
  return { id, category, outing, title, note, link, minutes, minPeople, maxPeople, place, openUntil, createdAt };
}

/** Only the author learns that an audience was chosen. To the others, it looks like all friends. */
function presentAudience({ row, viewer }: VisibleIdea) {
  const { authorId, audience, audienceIds, groupId } = row;
  if (authorId === viewer.id) return { audience, audienceIds: fromJson(audienceIds), groupId };
  return { audience: audience === 'chosen' ? ('friends' as const) : audience, audienceIds: [], groupId };
}

export async function presentIdeas(ctx: Context, viewer: UserRow, visible: VisibleIdea[]) {
  const named = visible.flatMap(({ row, interests, items }) => [
    row.authorId,
    ...[...interests, ...items].flatMap(({ userId }) => userId ?? []),
  ]);
  const personOf = await namePeople(ctx, named);
  const plansOf = await accessPlansByIdea(ctx, viewer);
  return visible.map((idea) => {
    const { id, authorId, photo } = idea.row;
    const [plan] = plansOf(id);
    return {
      ...presentFacts(idea.row),
      ...presentAudience(idea),
      author: personOf(authorId),
      photo: photo && presentImage(`/api/ideas/${id}/photo`, fromJson(photo)),
      items: idea.items.map(({ name, isClaimed, userId }) => ({
        name,
        isClaimed,
        claimedBy: userId ? personOf(userId) : null,
      })),
      interests: idea.interests.map(({ userId, interest }) => ({ person: personOf(userId), interest })),
      myInterest: idea.interests.find(({ userId }) => userId === viewer.id)?.interest ?? null,
      stage: stageOf(idea.row, plan, ctx.clock.now()),
      planId: plan?.id ?? null,
    };
  });
}
