import type { Context } from '#server/platform/context.ts';
import { findSocket, listOnline } from './queries.ts';

/** Whether they hide it or not, so only for deciding what to send them. */
export function whoIsConnected(ctx: Context, userIds: string[]): Promise<Set<string>> {
  return listOnline(ctx.db, userIds);
}

export async function isLookingAt(ctx: Context, userId: string, conversationId: string): Promise<boolean> {
  return (await findSocket(ctx.db, { userId, viewing: conversationId })) !== undefined;
}
