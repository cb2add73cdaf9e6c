import type { Commitment } from '#core/availability/schedule.ts';
import { answerOn, bookingOn } from '#core/plans/attendance.ts';
import { heldDatesOf } from '#core/plans/dates.ts';
import type { Occurrence } from '#core/plans/occurrences.ts';
import { findMember, type PlanCore, type PlanState } from '#core/plans/plan.ts';
import type { Steps } from '#core/steps.ts';
import type { Interval } from '#core/time/interval.ts';
import type { Context } from '#server/platform/context.ts';
import { listBookings } from './list-queries.ts';

/**
 * The busy time that plans add to each person's schedule. No privacy rule is applied, so only schedules may call it.
 * The dates are worked out only when a person is asked for, which can be after the caller's snapshot has ended.
 */
export async function loadPlanCommitments(ctx: Context, userIds: string[], range: Interval, former?: PlanState) {
  const storedOf = await listBookings(ctx.db, userIds, range);
  const bookingsOf = (userId: string) => {
    const participant = former && findMember(former, userId);
    const others = storedOf(userId).filter(({ planId }) => planId !== former?.id);
    return former && participant ? [...others, { plan: former, participant }] : others;
  };
  const datesByPlan = new Map<PlanCore, Occurrence[]>();
  return function* (userId: string): Steps<Commitment[]> {
    const commitments: Commitment[] = [];
    for (const { plan, participant } of bookingsOf(userId)) {
      yield;
      const dates = datesByPlan.get(plan) ?? heldDatesOf(plan, range.start, range.end);
      datesByPlan.set(plan, dates);
      for (const { date, parts } of dates) {
        const status = bookingOn(plan, participant, date);
        if (!status) continue;
        const knownSince = Math.max(answerOn(participant, date).answeredAt, participant.bookedAt[date] ?? 0);
        for (const { start, end } of parts) commitments.push({ start, end, status, knownSince });
      }
    }
    return commitments;
  };
}
