import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';

/** The same for two people, whichever of them is asking. */
export function pairKeyOf(oneId: string, otherId: string): string {
  return [oneId, otherId].sort().join('+');
}

/** Every change between two people goes through here, so that crossing requests and answers take turns. */
export function betweenPair<T>(ctx: Context, pairKey: string, work: (ctx: Context) => Promise<T>): Promise<T> {
  return inTransaction(ctx, `pair ${pairKey}`, work);
}
