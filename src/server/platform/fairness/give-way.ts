import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../db/engine.ts';

/** How many milliseconds long work may keep the thread. A chat message needs the thread two or three times. */
const SLICE = 2;

const LONGEST_REST = 10;

/** When long work was first seen in this turn of the event loop. */
let sliceStart: number | undefined;
const paused: (() => void)[] = [];

const isSliceSpent = () => sliceStart !== undefined && performance.now() - sliceStart >= SLICE;

function startSlice(): void {
  sliceStart = performance.now();
  setImmediate(endSlice);
}

/** Paused work shares one slice in each turn of the event loop, so a request waits for one however much is paused. */
async function endSlice(): Promise<void> {
  while (paused.length > 0) {
    const start = performance.now();
    sliceStart = start;
    while (paused.length > 0 && !isSliceSpent()) {
      paused.shift()?.();
      await untilItWaits();
    }
    // Some steps can't be cut short. The requests that piled up behind one are served before the next begins.
    const overrun = performance.now() - start - 3 * SLICE;
    await (overrun > 0 ? sleep(Math.min(overrun / 2, LONGEST_REST)) : nextTurn());
  }
  sliceStart = undefined;
}

/** Called from a promise, a tick comes only after every promise that can go on has done so. */
const untilItWaits = () => new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));

/**
 * Await this between the steps of any work that grows with someone's data. It costs almost nothing until the work has
 * had its slice, and then lets other requests run. Awaiting a query is not enough, because SQLite answers at once.
 *
 * It does nothing inside a transaction or a snapshot, where other requests would still be waiting for SQLite's
 * connection. Keep those short: load in them, and compute outside.
 */
export function giveWay(ctx?: { db: Database }): Promise<void> | undefined {
  if (ctx?.db.isTransaction) return undefined;
  if (sliceStart === undefined) startSlice();
  else if (isSliceSpent()) return new Promise((resume) => paused.push(resume));
  return undefined;
}

/** Like `items.map(step)`, but it gives way between items. */
export async function mapGivingWay<Item, Result>(
  ctx: { db: Database } | undefined,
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
