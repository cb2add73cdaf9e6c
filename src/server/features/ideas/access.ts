import { MAX_IDEAS_LISTED } from '#contract/limits.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { type Circle, isInAudience, knowEachOther, readCircle } from './circle.ts';
import { listClaims, listIdeasAround, listInterests } from './queries.ts';
import type { IdeaRow, InterestRow } from './rows.ts';

/** An idea with only the interests that its viewer may know of. An item that a stranger claimed has no `userId`. */
export type VisibleIdea = Proof<
  'VisibleIdea',
  {
    row: IdeaRow;
    viewer: UserRow;
    interests: InterestRow[];
    items: { name: string; isClaimed: boolean; userId?: string }[];
  }
>;

/** Drops former friends from the chosen audience, because the author's form could neither show nor untick them. */
function withoutFormerFriends(row: IdeaRow, { userId, friendIds }: Circle): IdeaRow {
  if (row.authorId !== userId) return row;
  return { ...row, audienceIds: toJson(fromJson(row.audienceIds).filter((id) => friendIds.has(id))) };
}

/** The ideas that the viewer may see. It takes a fixed number of queries, however many ideas there are. */
export async function accessIdeas(ctx: Context, viewer: UserRow, match: { id?: string } = {}): Promise<VisibleIdea[]> {
  const circle = await readCircle(ctx, viewer.id);
  const near = await listIdeasAround(
    ctx.db,
    { authorIds: [viewer.id, ...circle.friendIds], groupIds: circle.rosters.keys() },
    match,
  );
  const now = ctx.clock.now();
  const rows = near
    .filter((row) => isInAudience(circle, row, viewer.id) && (row.openUntil ?? Infinity) > now)
    .slice(0, MAX_IDEAS_LISTED);
  const ids = rows.map(({ id }) => id);
  const interestsOf = groupedBy(await listInterests(ctx.db, ids), ({ ideaId }) => ideaId);
  const claimsOf = groupedBy(await listClaims(ctx.db, { ideaId: ids }), ({ ideaId }) => ideaId);

  return rows.map((row) => {
    const isKnown = ({ userId }: { userId: string }) => knowEachOther(circle, row, userId);
    const items = fromJson(row.items).map((name) => {
      const claims = claimsOf(row.id).filter((claim) => claim.name === name);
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
  return orNotFound((await accessIdeas(ctx, viewer, { id }))[0]);
}

export async function itemsOfIdea(ctx: Context, host: UserRow, id: string) {
  const { row, items } = await accessIdea(ctx, host, id);
  return row.category === 'games' ? [{ name: row.title, userId: row.authorId }, ...items] : items;
}
