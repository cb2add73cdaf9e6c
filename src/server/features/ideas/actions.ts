import type { ideas } from '#contract/ideas/ideas.ts';
import { MAX_OWN_IDEAS } from '#contract/limits.ts';
import type { Body } from '#contract/route.ts';
import { notify, withdraw } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import { newId } from '#server/platform/db/new-id.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { deleteImages } from '#server/platform/images/store.ts';
import type { JobKind } from '#server/platform/jobs/queue.ts';
import { publish } from '#server/platform/realtime/emit.ts';
import { accessIdea, type VisibleIdea } from './access.ts';
import { audienceOf } from './circle.ts';
import { authorLockOf, locksOf } from './locks.ts';
import { forget } from './parting.ts';
import {
  deleteClaimsOn,
  deleteIdea,
  findIdea,
  listIdeasChoosing,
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
} as const;

export function createIdea(
  ctx: Context,
  author: UserRow,
  { category, clientId, ...details }: Body<typeof ideas.create>,
): Promise<string> {
  const id = newId(ctx, author.id, clientId);
  return inTransaction(ctx, locksOf({ authorId: author.id, groupId: details.groupId ?? null }), async (ctx) => {
    const own = await listOwnIdeas(ctx.db, { authorId: author.id });
    if (own.some((idea) => idea.id === id)) return id;
    if (own.length >= MAX_OWN_IDEAS) throw new ApiError('list_full', { limit: MAX_OWN_IDEAS });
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
    return id;
  });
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

export function updateIdea(ctx: Context, idea: VisibleIdea, changes: Body<typeof ideas.update>): Promise<void> {
  refuseUnlessAuthor(idea);
  const update = async (ctx: Context, { row, viewer }: VisibleIdea) => {
    const updated = await storeIdea(ctx, viewer, row, changes);
    const [before, after] = [await audienceOf(ctx, row), await audienceOf(ctx, updated)];
    const outsiders = before.filter((id) => !after.includes(id));
    await forget(ctx, row, outsiders);
    const dropped = fromJson(row.items).filter((name) => !fromJson(updated.items).includes(name));
    await deleteClaimsOn(ctx.db, { ideaId: row.id, name: dropped });
    publish(ctx, [...before, ...after], { kind: 'idea', id: row.id });
  };
  return withIdea(ctx, idea, update, changes.groupId);
}

export function removeIdea(ctx: Context, idea: VisibleIdea): Promise<void> {
  refuseUnlessAuthor(idea);
  return withIdea(ctx, idea, (ctx, { row }) => eraseIdea(ctx, row));
}

async function eraseIdea(ctx: Context, idea: IdeaRow): Promise<void> {
  publish(ctx, await audienceOf(ctx, idea), { kind: 'idea', id: idea.id });
  await deleteIdea(ctx.db, idea);
  await deleteImages(ctx, [idea.photo && fromJson(idea.photo).id]);
  await withdraw(ctx, { topic: idea.id });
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
      if (idea?.openUntil && idea.openUntil <= ctx.clock.now()) await eraseIdea(ctx, idea);
    });
  },
};

export function eraseFromIdeas(ctx: Context, user: UserRow): Promise<void> {
  return inTransaction(ctx, authorLockOf(user.id), async (ctx) => {
    for (const idea of await listOwnIdeas(ctx.db, { authorId: user.id })) await eraseIdea(ctx, idea);
    for (const idea of await listIdeasChoosing(ctx.db, user.id)) {
      const audienceIds = toJson(fromJson(idea.audienceIds).filter((id) => id !== user.id));
      await replaceChosen(ctx.db, idea, { audienceIds });
    }
  });
}
