import type { grids } from '#contract/plans/grid.ts';
import type { Body } from '#contract/route.ts';
import { withFollowing, withoutFollowing } from '#core/plans/following.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { Participation } from '../access.ts';
import { asParticipant, respond } from '../answers/actions.ts';
import { fillFromCalendar } from '../following/fill.ts';
import { refillSoon } from '../following/triggers.ts';
import { announceAnswer } from '../news/announce.ts';

async function startFollowing(ctx: Context, caller: Participation): Promise<void> {
  const { user } = caller;
  const plan = await asParticipant(ctx, caller, (plan, me, now, ctx) =>
    fillFromCalendar(ctx, withFollowing(plan, me, now), user),
  );
  await announceAnswer(ctx, plan, user.id);
  // The job sets itself for the moment at which a calendar would go stale.
  await refillSoon(ctx, [user.id]);
}

/** If the strokes are refused, the switch does not move either. */
export function paint(ctx: Context, caller: Participation, { followsCalendar, ...strokes }: Body<typeof grids.paint>) {
  return inTransaction(ctx, [], async (ctx) => {
    if (followsCalendar) await startFollowing(ctx, caller);
    if (followsCalendar === false) await asParticipant(ctx, caller, withoutFollowing);
    if (strokes.spans || strokes.changes) await respond(ctx, caller, strokes);
  });
}
