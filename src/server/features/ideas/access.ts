import type { Context } from '#server/platform/context.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { inWeighedBatches } from '#server/platform/db/weighed-batches.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { type Circle, isInAudience, knowEachOther, readCircle } from './circle.ts';
import { findIdea, listClaims, listIdeas, listInterests, listInterestsOf, listNewestIdeaIds } from './queries.ts';
import type { IdeaRow, InterestRow } from './rows.ts';

/** An idea with only the interests that its viewer may know of. An item that a stranger claimed has no `userId`. */
export type VisibleIdea = Proof<
  'VisibleIdea',
  {
    row: IdeaRow;
    viewer: UserRow;
    interests: Pick<InterestRow, 'userId' | 'interest'>[];
    items: { name: string; isClaimed: boolean; userId?: string }[];
  }
>;

/** Drops former friends from the chosen audience, because the author's form could neither show nor untick them. */
function withoutFormerFriends(row: IdeaRow, { userId, friendIds }: Circle): IdeaRow {
  if (row.authorId !== userId || row.audience !== 'chosen') return row;
  return { ...row, audienceIds: toJson(fromJson(row.audienceIds).filter((id) => friendIds.has(id))) };
}

const IDEAS_AT_ONCE = 100;
const ROWS_AT_ONCE = 2000;

/**
 * The ideas that the viewer may see, newest first: all of them, or those that the viewer wants. They come in batches,
 * and other requests run in between, because each idea can have an interest from each of hundreds of friends.
 */
export async function* accessIdeas(ctx: Context, viewer: UserRow, which: 'all' | 'wanted') {
  const circle = await readCircle(ctx, viewer.id);
  const newest = await listNewestIdeaIds(ctx.db, circle, ctx.clock.now());
  for (const ids of inBatches(newest, IDEAS_AT_ONCE)) {
    await giveWay(ctx);
    const rows = await listIdeas(ctx.db, which === 'all' ? ids : await keepWanted(ctx, viewer, ids));
    const weightOf = (row: (typeof rows)[number]) => (row.interestCount ?? 0) + fromJson(row.items).length;
    for (const batch of inWeighedBatches(rows, weightOf, ROWS_AT_ONCE)) {
      await giveWay(ctx);
      yield await reveal(ctx, viewer, circle, batch);
    }
  }
}

async function keepWanted(ctx: Context, viewer: UserRow, ideaId: string[]): Promise<string[]> {
  const said = await listInterestsOf(ctx.db, { ideaId, userId: viewer.id });
  return said.filter(({ interest }) => interest === 'want').map((row) => row.ideaId);
}

async function reveal(ctx: Context, viewer: UserRow, circle: Circle, near: IdeaRow[]): Promise<VisibleIdea[]> {
  const now = ctx.clock.now();
  const rows = near.filter((row) => isInAudience(circle, row, viewer.id) && (row.openUntil ?? Infinity) > now);
  const ids = rows.map(({ id }) => id);
  const interestsOf = groupedBy(await listInterests(ctx.db, ids), ({ ideaId }) => ideaId);
  const claimsOf = groupedBy(await listClaims(ctx.db, { ideaId: ids }), ({ ideaId }) => ideaId);

  return rows.map((row) => {
    const isKnown = ({ userId }: { userId: string }) => knowEachOther(circle, row, userId);
    const claimsOn = groupedBy(claimsOf(row.id), ({ name }) => name);
    const items = fromJson(row.items).map((name) => {
      const claims = claimsOn(name);
      return { name, isClaimed: claims.length > 0, userId: claims.find(isKnown)?.userId };
    });
    return proven({
      row: withoutFormerFriends(row, circle),
      viewer,
      items,
      interests: interestsOf(row.id).filter(isKnown),
    });
  });
}

export async function accessIdea(ctx: Context, viewer: UserRow, id: string): Promise<VisibleIdea> {
  const circle = await readCircle(ctx, viewer.id);
  const row = await findIdea(ctx.db, { id });
  return orNotFound((await reveal(ctx, viewer, circle, row ? [row] : []))[0]);
}

export async function termsOfIdea(ctx: Context, host: UserRow, id: string) {
  const { row, items } = await accessIdea(ctx, host, id);
  const offers = row.category === 'games' ? [{ name: row.title, userId: row.authorId }, ...items] : items;
  return { offers, places: row.maxPeople };
}
