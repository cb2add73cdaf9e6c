import { hasEveryoneJustAnswered } from '#core/plans/awaited.ts';
import { hostsOf, type PlanState } from '#core/plans/plan.ts';
import type { Context } from '#server/platform/context.ts';
import { retract, tell } from '../news/tell.ts';

/** Tells the hosts that everyone has answered, and takes that back when they invite somebody else. */
export async function announceEveryone(ctx: Context, before: PlanState, after: PlanState, actorId?: string) {
  const isWaitingAgain = after.awaitsAnswers && !before.awaitsAnswers && before.participants.length > 0;
  if (isWaitingAgain) await retract(ctx, after, { kind: ['poll_answered'] });
  if (!hasEveryoneJustAnswered(before, after)) return;
  // The news names no actor, as a host who has blocked the last voter must still get it.
  const hosts = hostsOf(after).filter(({ userId }) => userId !== actorId);
  await tell(ctx, after, hosts, 'poll_answered');
}
