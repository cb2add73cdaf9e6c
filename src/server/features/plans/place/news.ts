import { isPlaceVoteAwaited } from '#core/plans/place-poll.ts';
import { findMember, type Participant, type PlanState } from '#core/plans/plan.ts';
import type { Context } from '#server/platform/context.ts';
import { retract, tell } from '../news/tell.ts';

/** Asks everyone who may come to vote on the place, and takes that back once they vote or decline, or the poll ends. */
export async function announcePlacePoll(ctx: Context, before: PlanState, after: PlanState, actorId?: string) {
  if (!after.placePoll) return before.placePoll ? retract(ctx, after, { kind: ['place_poll'] }) : undefined;
  const isAwaited = (one: Participant) => isPlaceVoteAwaited(after, one, ctx.clock.now());
  if (!before.placePoll) return tell(ctx, after, after.participants.filter(isAwaited), 'place_poll', { actorId });
  const actor = findMember(after, actorId);
  if (actor && !isAwaited(actor)) await retract(ctx, after, { kind: ['place_poll'], from: [actor] });
}
