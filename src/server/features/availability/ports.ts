import type { Commitment } from '#core/availability/schedule.ts';
import type { PlanState } from '#core/plans/plan.ts';
import type { Steps } from '#core/steps.ts';
import type { Interval } from '#core/time/interval.ts';

declare module '#server/platform/context.ts' {
  interface Ports {
    /**
     * The time that each person's answers to plans take. No sharing rule is applied, so use it only to compute availability.
     * `former` takes the place of the stored plan that has its id.
     */
    loadPlanCommitments(
      ctx: Context,
      userIds: string[],
      range: Interval,
      former?: PlanState,
    ): Promise<(userId: string) => Steps<Commitment[]>>;
  }
}
