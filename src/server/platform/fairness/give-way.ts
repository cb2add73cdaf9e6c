import type { Context } from '../context.ts';

/** How many milliseconds long work may keep the thread. A chat message needs the thread two or three times. */
const SLICE = 2;

/** How many pieces of paused work can resume in one turn of the event loop, if they are short enough. */
const MOST_RESUMED = 8;

/** When long work was first seen in this turn of the event loop. */
let sliceStart: number | undefined;
const paused: (() => void)[] = [];

const isSliceSpent = () => sliceStart !== undefined && performance.now() - sliceStart >= SLICE;

function startSlice(): void {
  sliceStart = performance.now();
  setImmediate(endSlice);
  for (let count = 0; count < MOST_RESUMED; count++) setImmediate(resumeNext);
}

function endSlice(): void {
  sliceStart = undefined;
  if (paused.length > 0) startSlice();
}

/** Paused work shares one slice in each turn of the event loop, so a request waits for one however much is paused. */
function resumeNext(): void {
  if (!isSliceSpent()) paused.shift()?.();
}

/**
 * Await this between the steps of any work that grows with someone's data. It costs almost nothing until the work has
 * had its slice, and then lets other requests run. Awaiting a query is not enough, because SQLite answers at once.
 *
 * It does nothing inside a transaction or a snapshot, where other requests would still be waiting for SQLite's
 * connection. Keep those short: load in them, and compute outside.
 */
export function giveWay(ctx?: Pick<Context, 'db'>): Promise<void> | undefined {
  if (ctx?.db.isTransaction) return undefined;
  if (sliceStart === undefined) startSlice();
  else if (isSliceSpent()) return new Promise((resume) => paused.push(resume));
  return undefined;
}

/** Like `items.map(step)`, but it gives way between items. */
export async function mapGivingWay<Item, Result>(
  ctx: Pick<Context, 'db'> | undefined,
  items: Iterable<Item> | AsyncIterable<Item>,
  step: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const item of items) {
    await giveWay(ctx);
    results.push(await step(item));
  }
  return results;
}
