import type { Context } from '#server/platform/context.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { type Filter, listOutlines } from './list-queries.ts';

const PAGE_LENGTH = 500;

export type Outline = Awaited<ReturnType<typeof listOutlines>>[number];

export const byNewestActivity = (a: Pick<Outline, 'id' | 'activeAt'>, b: typeof a) =>
  b.activeAt - a.activeAt || (a.id < b.id ? -1 : 1);

/** Reads a little about each of a person's conversations, in pages, because nothing limits how many they are in. */
export async function readOutlines(ctx: Context, userId: string, filter: Filter = {}): Promise<Outline[]> {
  const outlines: Outline[] = [];
  for (;;) {
    const page = await listOutlines(ctx.db, userId, filter, outlines.at(-1)?.id ?? '', PAGE_LENGTH);
    outlines.push(...page);
    if (page.length < PAGE_LENGTH) return outlines;
    await giveWay(ctx);
  }
}
