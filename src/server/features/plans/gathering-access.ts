import type { Gathering } from '#core/meetups/history.ts';
import { standingOf } from '#core/plans/attendance.ts';
import { heldDatesOf, isStillAhead } from '#core/plans/dates.ts';
import { accountIdsOf, type Participant } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Context } from '#server/platform/context.ts';
import { anyOf } from '#server/platform/db/any-of.ts';
import { inBatches } from '#server/platform/db/batches.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import { accessOutlines } from './access.ts';

/** Of a series, only the latest dates that I went to are looked at. */
const DATES_OF_A_SERIES = 8;
const PLANS_AT_ONCE = 20;

/** The dates that I went to since `since`, and my plans and polls to come. In those, only `amongIds` are looked for. */
export async function* accessGatherings(
  ctx: Context,
  user: UserRow,
  since: Instant,
  amongIds: string[],
): AsyncGenerator<Gathering> {
  const now = ctx.clock.now();
  const coming: { id: string; postedIn: string | null }[] = [];
  for await (const { plan, me } of accessOutlines(ctx, user, { start: since, end: Number.MAX_SAFE_INTEGER })) {
    const { id, postedIn } = plan;
    if (plan.span.end > now && me.status !== 'declined' && isStillAhead(plan, now)) coming.push({ id, postedIn });
    const held = heldDatesOf(plan, since, now).filter(({ end }) => end <= now);
    const went = (one: Participant, { date }: (typeof held)[number]) => standingOf(plan, one, date) === 'accepted';
    for (const date of held.filter((date) => went(me, date)).slice(-DATES_OF_A_SERIES)) {
      await giveWay(ctx);
      const userIds = new Set(accountIdsOf(plan.participants.filter((one) => went(one, date))));
      yield { heldAt: date.end, postedIn, userIds };
    }
  }
  // An outline lacks those who have not answered yet, so they are read apart.
  for (const plans of inBatches(coming, PLANS_AT_ONCE)) {
    await giveWay(ctx);
    const rows = await ctx.db
      .selectFrom('participants')
      .select(['eventId', 'userId'])
      .where('eventId', 'in', anyOf(plans.map(({ id }) => id)))
      .where('userId', 'in', anyOf(amongIds))
      .where('status', '!=', 'declined')
      .execute();
    const rowsOf = groupedBy(rows, ({ eventId }) => eventId);
    for (const { id, postedIn } of plans) yield { heldAt: null, postedIn, userIds: new Set(accountIdsOf(rowsOf(id))) };
  }
}
