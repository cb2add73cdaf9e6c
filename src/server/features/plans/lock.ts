import { Refusal } from '#core/plans/refusal.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError, InvalidInput } from '#server/platform/http/api-error.ts';

/** A rule's refusal leaves `work` as the API's error. */
export function withApiErrors<T>(work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    const { reason } = error;
    throw 'code' in reason ? new ApiError(reason.code, reason) : new InvalidInput([{ ...reason, key: reason.problem }]);
  });
}

/** Runs `work` in a transaction that holds the lock on these plans. */
export function withPlanLock<T>(ctx: Context, ids: string | string[], work: (ctx: Context) => Promise<T>): Promise<T> {
  const locks = [ids].flat().map((id) => `plan ${id}`);
  return withApiErrors(() => inTransaction(ctx, locks, work));
}
