import type { Context } from '#server/platform/context.ts';
import { findSocket, listOnline } from './queries.ts';

/** This includes people who hide their presence. Use it only to decide what to send them, and never show it. */
export function whoIsConnected(ctx: Context, userIds: string[]): Promise<Set<string>> {
  return listOnline(ctx.db, userIds);
}

export async function isLookingAt(ctx: Context, userId: string, conversationId: string): Promise<boolean> {
  return (await findSocket(ctx.db, { userId, viewing: conversationId })) !== undefined;
}
