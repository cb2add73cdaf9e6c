import type { ideas } from '#contract/ideas/ideas.ts';
import { MAX_OWN_IDEAS } from '#contract/limits.ts';
import type { Body } from '#contract/route.ts';
import { notify, renameInNews, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { newId } from '#server/platform/db/new-id.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay, mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { refuseIfChanged } from '#server/platform/http/conflicts.ts';
import { deleteImages } from '#server/platform/images/store.ts';
import type { JobKind } from '#server/platform/jobs/queue.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessIdea, type VisibleIdea } from './access.ts';
import { audienceOf, publishIdeas, readCircle } from './circle.ts';
import { authorLockOf, locksOf } from './locks.ts';
import { forget } from './parting.ts';
import {
  countOwnIdeas,
  deleteClaimsOn,
  deleteIdeas,
  findIdea,
  listIdeas,
  listIdeasChoosing,
  listInterests,
  listOwnIdeas,
  replaceChosen,
  saveInterest,
} from './queries.ts';
import type { IdeaRow } from './rows.ts';
import { EXPIRY_JOB, storeIdea } from './store.ts';

const BLANK = {
  outing: null,
  note: '',
  link: null,
  photo: null,
  minutes: 120,
  minPeople: 2,
  maxPeople: null,
  audience: 'friends',
  audienceIds: toJson<string[]>([]),
  groupId: null,
  items: toJson<string[]>([]),
  place: '',
  openUntil: null,
  isDone: 0,
  reopenedAt: null,
} as const;

export async function createIdea(
  ctx: Context,
  author: UserRow,
  { category, clientId, isCorrection, ...details }: Body<typeof ideas.create>,
): Promise<string> {
  const id = newId(ctx, author.id, clientId);
  const isNew = await inTransaction(
    ctx,
    locksOf({ authorId: author.id, groupId: details.groupId ?? null }),
    async (ctx) => {
      if (await findIdea(ctx.db, { id })) return false;
      if ((await countOwnIdeas(ctx.db, author.id)) >= MAX_OWN_IDEAS)
        throw new ApiError('list_full', { limit: MAX_OWN_IDEAS });
      const createdAt = ctx.clock.now();
      const minPeople = Math.min(BLANK.minPeople, details.maxPeople ?? Infinity);
      const idea = await storeIdea(
        ctx,
        author,
        { ...BLANK, minPeople, id, authorId: author.id, category, title: details.title, createdAt },
        details,
      );
      await saveInterest(ctx.db, { ideaId: id, userId: author.id, interest: 'want', createdAt });
      const audience = await audienceOf(ctx, idea);
      publish(ctx, audience, { kind: 'idea', id: idea.id });
      if (idea.openUntil) await notify(ctx, audience, { ...newsOf(idea), kind: 'open_invitation', actorId: author.id });
      return true;
    },
  );
  if (!isNew && isCorrection) await updateIdea(ctx, await accessIdea(ctx, author, id), details);
  return id;
}

export const newsOf = ({ id, title, place }: IdeaRow) => ({
  topic: id,
  detail: place ? `${title} · ${place}` : title,
  path: '/park',
});

/** Runs `work` under the idea's locks. The idea is read again, as the caller may have lost sight of it during the wait. */
export function withIdea(
  ctx: Context,
  { row, viewer }: VisibleIdea,
  work: (ctx: Context, idea: VisibleIdea) => Promise<void>,
  nextGroupId: string | null = null,
): Promise<void> {
  const locks = [...locksOf(row), ...locksOf({ ...row, groupId: nextGroupId })];
  return inTransaction(ctx, locks, async (ctx) => work(ctx, await accessIdea(ctx, viewer, row.id)));
}

function refuseUnlessAuthor({ row, viewer }: VisibleIdea): void {
  if (row.authorId !== viewer.id) throw new ApiError('author_only');
}

export function updateIdea(
  ctx: Context,
  idea: VisibleIdea,
  { seen, ...changes }: Body<typeof ideas.update>,
): Promise<void> {
  refuseUnlessAuthor(idea);
  const update = async (ctx: Context, { row, viewer }: VisibleIdea) => {
    const reach = { audience: row.audience, audienceIds: fromJson(row.audienceIds).toSorted(), groupId: row.groupId };
    refuseIfChanged(seen, { ...row, items: fromJson(row.items), reach });
    const updated = await storeIdea(ctx, viewer, row, changes);
    const [before, after] = [await audienceOf(ctx, row), await audienceOf(ctx, updated)];
    const outsiders = before.filter((id) => !after.includes(id));
    await forget(ctx, [row], outsiders);
    const { detail } = newsOf(updated);
    if (detail !== newsOf(row).detail) await renameInNews(ctx, { topic: [row.id] }, detail);
    const kept = fromJson(updated.items);
    const dropped = fromJson(row.items).filter((name) => !kept.includes(name));
    await deleteClaimsOn(ctx.db, { ideaId: row.id, name: dropped });
    publish(ctx, [...before, ...after], { kind: 'idea', id: row.id });
  };
  return withIdea(ctx, idea, update, changes.groupId);
}

export function removeIdea(ctx: Context, idea: VisibleIdea): Promise<void> {
  refuseUnlessAuthor(idea);
  return withIdea(ctx, idea, async (ctx, { row }) => {
    const joinerIds = row.openUntil ? await listJoinerIds(ctx, row) : [];
    await eraseIdeas(ctx, row.authorId, [row]);
    // The news has neither the title nor the place, so that no record is left of where the author was.
    const news = { kind: 'invitation_ended', topic: row.id, actorId: row.authorId, path: '/park' } as const;
    if (joinerIds.length > 0) await notify(ctx, joinerIds, news);
  });
}

async function listJoinerIds(ctx: Context, { id }: IdeaRow): Promise<string[]> {
  return (await listInterests(ctx.db, [id])).flatMap(({ userId, interest }) => (interest === 'want' ? userId : []));
}

async function eraseIdeas(ctx: Context, authorId: string, ideas: IdeaRow[]): Promise<void> {
  const ids = ideas.map(({ id }) => id);
  const photoIds = ideas.map(({ photo }) => photo && fromJson(photo).id);
  publishIdeas(ctx, await readCircle(ctx, authorId), ideas);
  await deleteIdeas(ctx.db, { id: ids });
  await deleteImages(ctx, photoIds);
  await withdraw(ctx, { topic: ids });
}

/** An open invitation is erased when it ends, so that there is no record of where its author was. */
export const expiryJob: JobKind = {
  name: EXPIRY_JOB,
  lane: 'timed',
  ownerOf: async ({ db }, id) => ({ userId: (await findIdea(db, { id }))?.authorId }),
  async run(ctx, id) {
    const found = await findIdea(ctx.db, { id });
    if (!found) return;
    await inTransaction(ctx, locksOf(found), async (ctx) => {
      const idea = await findIdea(ctx.db, { id });
      if (idea?.openUntil && idea.openUntil <= ctx.clock.now()) await eraseIdeas(ctx, idea.authorId, [idea]);
    });
  },
};

/** Each idea can take hundreds of interests and notifications with it. */
const IDEAS_ERASED_AT_ONCE = 10;

/** Outside a transaction, a few ideas at a time get a short one of their own, and other requests run in between. */
export async function eraseFromIdeas(ctx: Context, user: UserRow): Promise<void> {
  const asAuthor = <Result>(work: (ctx: Context) => Promise<Result>) => inTransaction(ctx, authorLockOf(user.id), work);
  const own = await asAuthor(({ db }) => listOwnIdeas(db, { authorId: user.id }));
  for (const some of inBatches(own, IDEAS_ERASED_AT_ONCE)) {
    await giveWay(ctx);
    // They are read again, as a photo may have been replaced since.
    const ids = some.map(({ id }) => id);
    await asAuthor(async (ctx) => eraseIdeas(ctx, user.id, await listIdeas(ctx.db, ids)));
  }
  await mapGivingWay(ctx, await listIdeasChoosing(ctx.db, user.id), (idea) => {
    const audienceIds = toJson(fromJson(idea.audienceIds).filter((id) => id !== user.id));
    return replaceChosen(ctx.db, idea, { audienceIds });
  });
}
