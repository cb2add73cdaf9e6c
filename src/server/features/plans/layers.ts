import { answerOn, STATUS_OF_ANSWER, standingOf } from '#core/plans/attendance.ts';
import { heldDatesOf } from '#core/plans/dates.ts';
import type { Interval } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import { byUser } from '#server/platform/db/by-user.ts';
import { listConfirmedPlans } from './queries.ts';

/** The busy time that plans add to each person's schedule. No privacy rule is applied, so only schedules may call it. */
export async function loadPlanCommitments(ctx: Context, userIds: string[], range: Interval) {
  const wanted = new Set<string | null>(userIds);
  const commitments = (await listConfirmedPlans(ctx.db, userIds, range)).flatMap((plan) => {
    const theirs = plan.participants.filter(({ userId }) => wanted.has(userId));
    return heldDatesOf(plan, range.start, range.end).flatMap(({ date, parts }) =>
      theirs.flatMap((one) => {
        const { userId } = one;
        const status = STATUS_OF_ANSWER[standingOf(plan, one, date)];
        const knownSince = Math.max(answerOn(one, date).answeredAt, one.bookedAt[date] ?? 0);
        return status && userId ? parts.map((part) => ({ ...part, userId, status, knownSince })) : [];
      }),
    );
  });
  return byUser(commitments);
}
