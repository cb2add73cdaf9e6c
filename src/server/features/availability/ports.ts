import type { Commitment } from '#core/availability/schedule.ts';
import type { Interval } from '#core/time/interval.ts';

declare module '#server/platform/context.ts' {
  interface Ports {
    /** The time that each person's answers to plans take. No sharing rule is applied, so use it only to compute availability. */
    loadPlanCommitments(ctx: Context, userIds: string[], range: Interval): Promise<(userId: string) => Commitment[]>;
  }
}
