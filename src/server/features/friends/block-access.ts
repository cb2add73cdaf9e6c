import { accessPerson } from '#server/features/accounts/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { listBlocksAround } from './block-queries.ts';

export async function accessBlocks(ctx: Context, userId: string) {
  const blocks = await listBlocksAround(ctx.db, userId);
  const byMe = blocks.flatMap((block) => (block.userId === userId ? block.blockedId : []));
  const ofMe = blocks.flatMap((block) => (block.userId === userId ? [] : block.userId));
  return { byMe, ofMe, eitherWay: [...byMe, ...ofMe] };
}

export async function findBlockers(ctx: Context, userId: string): Promise<string[]> {
  return (await accessBlocks(ctx, userId)).ofMe;
}

export async function isEitherBlocked(ctx: Context, oneId: string, otherId: string): Promise<boolean> {
  return (await accessBlocks(ctx, oneId)).eitherWay.includes(otherId);
}

/** When either person has blocked the other, the answer is the same as for an account that does not exist. */
export async function refuseIfBlocked(ctx: Context, oneId: string, otherId: string, field = 'userId'): Promise<void> {
  if (await isEitherBlocked(ctx, oneId, otherId)) throw new ApiError('person_not_found', { field });
}

export async function accessReachablePerson(ctx: Context, user: UserRow, who: { userId?: string; username?: string }) {
  const person = await accessPerson(ctx, who);
  await refuseIfBlocked(ctx, user.id, person.id, who.userId ? 'userId' : 'username');
  return person;
}
