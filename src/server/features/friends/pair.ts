import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';

/** The key is the same whichever of the two people comes first. */
export function pairKeyOf(oneId: string, otherId: string): string {
  return [oneId, otherId].sort().join('+');
}

/** Runs `work` under the lock on this pair of people, so that crossing requests, answers and blocks take turns. */
export function betweenPair<T>(ctx: Context, pairKey: string, work: (ctx: Context) => Promise<T>): Promise<T> {
  return inTransaction(ctx, `pair ${pairKey}`, work);
}
