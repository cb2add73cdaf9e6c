import type { Gathering } from '#core/meetups/history.ts';
import { PROPOSAL_REACH } from '#core/meetups/propose.ts';
import { standingOf } from '#core/plans/attendance.ts';
import { heldDatesOf, nextDateOf } from '#core/plans/dates.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { accountIdsOf, type Participant } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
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
  const coming: { id: string; postedIn: string | null; startsAt: Instant; myTimes: Interval[] }[] = [];
  for await (const { plan, me } of accessOutlines(ctx, user, { start: since, end: Number.MAX_SAFE_INTEGER })) {
    const { id, postedIn } = plan;
    const goes = (one: Participant, { date }: Occurrence) => standingOf(plan, one, date) === 'accepted';
    const mine = heldDatesOf(plan, since, now + PROPOSAL_REACH).filter((date) => goes(me, date));
    const startsAt = plan.state === 'polling' ? plan.span.start : nextDateOf(plan, now)?.start;
    const myTimes = mine.filter(({ end }) => end > now);
    const mayGo = me.status !== 'declined' || myTimes.length > 0;
    if (startsAt !== undefined && plan.span.end > now && mayGo) coming.push({ id, postedIn, startsAt, myTimes });
    for (const date of mine.filter(({ end }) => end <= now).slice(-DATES_OF_A_SERIES)) {
      await giveWay(ctx);
      const userIds = new Set(accountIdsOf(plan.participants.filter((one) => goes(one, date))));
      yield { heldAt: date.end, postedIn, userIds };
    }
  }
  // An outline lacks those who have not answered yet, so they are read apart.
  for (const plans of inBatches(coming, PLANS_AT_ONCE)) {
    await giveWay(ctx);
    const theirs = ctx.db.selectFrom('participants').where('eventId', 'in', anyOf(plans.map(({ id }) => id)));
    const undeclined = theirs.where('userId', 'in', anyOf(amongIds)).where('status', '!=', 'declined');
    const rowsOf = groupedBy(await undeclined.select(['eventId', 'userId']).execute(), ({ eventId }) => eventId);
    const counts = theirs.select((row) => ['eventId', row.fn.countAll<number>().as('size')]).groupBy('eventId');
    const sizes = new Map((await counts.execute()).map(({ eventId, size }) => [eventId, size]));
    for (const { id, postedIn, ...times } of plans)
      yield { postedIn, userIds: new Set(accountIdsOf(rowsOf(id))), coming: { ...times, size: sizes.get(id) ?? 0 } };
  }
}
