import type { FrameData } from '#contract/frames.ts';
import type { Context } from '../context.ts';
import { afterCommit } from '../db/transaction.ts';

/** Sends a frame to every socket of these people, once the transaction has committed. */
export function emit<Type extends keyof FrameData>(ctx: Context, userIds: string[], type: Type, data: FrameData[Type]) {
  if (userIds.length > 0) afterCommit(ctx, () => ctx.bus.publish(userIds, { frame: JSON.stringify({ type, data }) }));
}

/** Has their open pages read these paths again. */
export function outdate(ctx: Context, userIds: string[], ...paths: FrameData['refresh']['paths']): void {
  emit(ctx, userIds, 'refresh', { paths });
}

export function closeSockets(ctx: Context, userId: string, endedSessions: string[]): void {
  afterCommit(ctx, () => ctx.bus.publish([userId], { endedSessions }));
}
