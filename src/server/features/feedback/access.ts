import type { admin } from '#contract/admin/admin.ts';
import type { Decoded } from '#contract/route.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { findFeedback, listFeedback, listReports } from './queries.ts';
import type { FeedbackRow } from './rows.ts';

export type ReadableFeedback = Proof<'ReadableFeedback', FeedbackRow>;

/** Feedback can be read by its author and by admins. */
export async function accessFeedback(ctx: Context, user: UserRow, id: string): Promise<ReadableFeedback> {
  return proven(orNotFound(await findFeedback(ctx.db, user.isAdmin ? { id } : { id, userId: user.id })));
}

export function accessAllFeedback(ctx: Context, { offset, ...match }: Decoded<typeof admin.listFeedback, 'query'>) {
  return listFeedback(ctx.db, match, offset);
}

export function accessReports(ctx: Context, { offset, ...match }: Decoded<typeof admin.listReports, 'query'>) {
  return listReports(ctx.db, match, offset);
}
