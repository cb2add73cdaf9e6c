import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.ts';
import { giveWay } from '../fairness/give-way.ts';
import { ApiError } from '../http/api-error.ts';
import { followUp, inTransaction } from './transaction.ts';

/**
 * Commits one short part of a change that is too large for a transaction, and lets other requests run around it.
 * The server may stop between any two steps, so a job must be there to finish the change.
 */
export async function takeStep<T>(ctx: Context, step: (ctx: Context) => Promise<T>): Promise<T> {
  await giveWay(ctx);
  if (ctx.stopping.aborted) throw new ApiError('not_ready');
  const result = await inTransaction(ctx, [], step);
  await giveWay(ctx);
  await ctx.engine.checkpoint(ctx.db);
  return result;
}

/** Takes `step` again and again, until it gives false because it found nothing to do. */
export async function repeatStep(ctx: Context, step: (ctx: Context) => Promise<boolean>): Promise<void> {
  while (await takeStep(ctx, step));
}

const LARGE_WRITE_BYTES = 256 * 1024;

/** SQLite moves its log into place every 40 MB, in one pause. Large writes move theirs at once, to keep that pause short. */
export async function afterLargeWrite(ctx: Context, written: Uint8Array[]): Promise<void> {
  if (written.reduce((size, { length }) => size + length, 0) < LARGE_WRITE_BYTES) return;
  await followUp(ctx, async (ctx) => {
    await nextTurn();
    await ctx.engine.checkpoint(ctx.db);
  });
}
