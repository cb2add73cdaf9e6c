import { STATUS_OF_ANSWER } from '#core/plans/attendance.ts';
import type { Interval } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import { standingsOf, upcomingDatesOf } from './plan.ts';
import { listConfirmedPlans } from './queries.ts';

/** What plans add to each person's schedule. Unfiltered, so the import rules allow it one caller. */
export async function loadPlanCommitments(ctx: Context, userIds: string[], range: Interval) {
  const wanted = new Set(userIds);
  const commitments = (await listConfirmedPlans(ctx.db, userIds, range)).flatMap((plan) => {
    const standingsOn = standingsOf(plan);
    const dates = upcomingDatesOf(plan, range.start).filter(({ start }) => start < range.end);
    return dates.flatMap(({ date, parts }) => {
      const standings = standingsOn(date);
      return plan.people.flatMap(({ id, userId, bookedAt }) => {
        const standing = standings.get(id);
        const status = standing && STATUS_OF_ANSWER[standing.status];
        return status && userId && wanted.has(userId)
          ? parts.map((part) => ({
              ...part,
              userId,
              status,
              knownSince: Math.max(standing.answeredAt, bookedAt[date] ?? 0),
            }))
          : [];
      });
    });
  });
  return byUser(commitments);
}
