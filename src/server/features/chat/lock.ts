import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { accessConversation, type Membership } from './access.ts';

export const lockOf = (conversationId: string) => `conversation ${conversationId}`;

/** Every change to a conversation takes its turn here, with the membership as it stands by then. */
export function inConversation<T>(
  ctx: Context,
  { user, conversationId }: Membership,
  work: (ctx: Context, membership: Membership) => Promise<T>,
) {
  return inTransaction(ctx, lockOf(conversationId), async (ctx) =>
    work(ctx, await accessConversation(ctx, user, conversationId)),
  );
}

export function refuseIfClosed({ canWrite }: Membership): void {
  if (!canWrite) throw new ApiError('conversation_closed');
}
