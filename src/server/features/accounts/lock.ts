import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { findUserBy } from './queries.ts';

export const lockOf = (userId: string) => `credentials ${userId}`;

/** Runs `work` only if the password is still the one that was checked. It may have changed during the slow check. */
export function whilePasswordHolds<T>(ctx: Context, user: UserRow, work: (ctx: Context) => Promise<T>): Promise<T> {
  return inTransaction(ctx, lockOf(user.id), async (ctx) => {
    const current = await findUserBy(ctx.db, 'id', user.id);
    if (current?.passwordHash !== user.passwordHash) throw new ApiError('wrong_credentials');
    return work(ctx);
  });
}
