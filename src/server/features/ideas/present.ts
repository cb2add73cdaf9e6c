import type { Person } from '#contract/accounts/accounts.ts';
import type { Instant } from '#core/time/instant.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import { accessPlansByIdea } from '#server/features/plans/access.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { presentImage } from '#server/platform/images/store.ts';
import type { VisibleIdea } from './access.ts';
import type { IdeaRow } from './rows.ts';

export type PresentedIdea = ReturnType<typeof presentIdea>;

type IdeaPlan = { id: string; state: string; endsAt: Instant };

/** Of an idea's plans, the latest that is to come, or else the last that took place. A poll that ran out comes after both. */
function leadingPlanOf(latestFirst: IdeaPlan[], now: Instant): IdeaPlan | undefined {
  const held = latestFirst.filter(({ state }) => state === 'confirmed').sort((a, b) => b.endsAt - a.endsAt);
  return latestFirst.find(({ endsAt }) => endsAt > now) ?? held[0] ?? latestFirst[0];
}

function stageOf({ isDone, category, reopenedAt }: IdeaRow, plan: IdeaPlan | undefined, now: Instant) {
  if (isDone) return 'done' as const;
  if (plan && plan.endsAt > now) return 'planned' as const;
  const hasTakenPlace = plan?.state === 'confirmed' && plan.endsAt > (reopenedAt ?? 0);
  return hasTakenPlace && category !== 'games' ? ('done' as const) : ('open' as const);
}

/** Only the author learns that an audience was chosen. To the others, it looks like all friends. */
function presentAudience({ row, viewer }: VisibleIdea) {
  const { authorId, audience, audienceIds, groupId } = row;
  if (authorId === viewer.id) return { audience, audienceIds: fromJson(audienceIds), groupId };
  return { audience: audience === 'chosen' ? ('friends' as const) : audience, audienceIds: [], groupId };
}

/** The fields are listed, because spreading them takes ten times as long and a list can hold thousands of ideas. */
function presentIdea(idea: VisibleIdea, personOf: (id: string) => Person, plans: IdeaPlan[], now: Instant) {
  const { row, viewer } = idea;
  const plan = leadingPlanOf(plans, now);
  const { audience, audienceIds, groupId } = presentAudience(idea);
  return {
    id: row.id,
    author: personOf(row.authorId),
    category: row.category,
    outing: row.outing,
    title: row.title,
    note: row.note,
    link: row.link,
    photo: row.photo && presentImage(`/api/ideas/${row.id}/photo`, fromJson(row.photo)),
    minutes: row.minutes,
    minPeople: row.minPeople,
    maxPeople: row.maxPeople,
    audience,
    audienceIds,
    groupId,
    items: idea.items.map(({ name, isClaimed, userId }) => ({
      name,
      isClaimed,
      claimedBy: userId ? personOf(userId) : null,
    })),
    interests: idea.interests.map(({ userId, interest }) => ({ person: personOf(userId), interest })),
    myInterest: idea.interests.find(({ userId }) => userId === viewer.id)?.interest ?? null,
    stage: stageOf(row, plan, now),
    planId: plan?.id ?? null,
    openUntil: row.openUntil,
    place: row.place,
    createdAt: row.createdAt,
  };
}

function peopleIn({ row, interests, items }: VisibleIdea): string[] {
  return [row.authorId, ...[...interests, ...items].map(({ userId }) => userId).filter((id) => id !== undefined)];
}

/** Each person is looked up once, however many batches they appear in. */
export async function presentIdeas(
  ctx: Context,
  viewer: UserRow,
  batches: AsyncIterable<VisibleIdea[]> | Iterable<VisibleIdea[]>,
) {
  const plansOf = await accessPlansByIdea(ctx, viewer);
  const people = new Map<string, Person>();
  const personOf = (id: string) => orNotFound(people.get(id));
  const presented: PresentedIdea[] = [];
  for await (const batch of batches) {
    const newIds = batch.flatMap((idea) => peopleIn(idea).filter((id) => !people.has(id)));
    const nameOf = newIds.length > 0 ? await namePeople(ctx, newIds) : personOf;
    for (const id of newIds) people.set(id, nameOf(id));
    for (const idea of batch) presented.push(presentIdea(idea, personOf, plansOf(idea.row.id), ctx.clock.now()));
  }
  return presented;
}
