import { ROUTES } from '#contract/api.ts';
import { kindOf } from '#contract/dependencies.ts';
import { topicsOfFrame } from '#contract/frame-topics.ts';
import type { FrameData, ServerFrame } from '#contract/frames.ts';
import type { Topic, TopicKind } from '#contract/topics.ts';
import type { Context } from '../context.ts';
import { afterCommit } from '../db/transaction.ts';

/** Sends a frame to every socket of these people, once the transaction has committed. */
export function emit<Type extends keyof FrameData>(
  ctx: Context,
  userIds: string[],
  type: Type,
  data: FrameData[Type],
  topics?: Topic[],
): void {
  if (userIds.length === 0) return;
  const frame = { type, data, topics } as ServerFrame;
  afterCommit(ctx, () => {
    ctx.bus.publish(userIds, { frame: JSON.stringify(frame), canWait: type === 'refresh' });
    const changed = topicsOfFrame(frame);
    for (const userId of userIds) ctx.told.emit(userId, changed);
  });
}

/** Tells these people's pages what has changed. Name only people who are allowed to see the change. */
export function publish(ctx: Context, userIds: Iterable<string>, ...changed: (TopicKind | Topic)[]): void {
  const topics = changed.map((topic) => (typeof topic === 'string' ? { kind: topic } : topic));
  emit(ctx, [...new Set(userIds)], 'refresh', { paths: pathsDependingOn(topics) }, topics);
}

/** Programs written for 0.1.0 know no topics, so the frame also names the addresses that they should read again. */
function pathsDependingOn(topics: Topic[]): string[] {
  const kinds = topics.map(({ kind }) => kind);
  const reads = ROUTES.filter(({ dependsOn }) => dependsOn?.some((dependency) => kinds.includes(kindOf(dependency))));
  return [...new Set(reads.map(({ path }) => path.replace(/\/:.*/, '')))];
}

export function closeSockets(ctx: Context, userId: string, endedSessions: string[]): void {
  afterCommit(ctx, () => ctx.bus.publish([userId], { endedSessions }));
}
