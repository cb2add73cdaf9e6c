import type { PlanState } from '#core/plans/plan.ts';
import type { Interval } from '#core/time/interval.ts';

export interface AvailabilityChange {
  userIds: string[];
  /**
   * The change affects no time outside this range, and neither the people's zones nor who may see them. Without a range,
   * the whole year is compared.
   */
  range?: Interval;
  /** For a change to one plan and nothing else, that plan as it was. */
  formerPlan?: PlanState;
  /** The person means to free time in `range`, so a friend who is free then too may be notified. */
  isNews?: boolean;
}

declare module '#server/platform/context.ts' {
  interface Ports {
    /**
     * Runs `work` in a transaction, in turn with other changes to these people, then tells those who can see a difference.
     * It can't be a fact, because it must also look at their availability before the change.
     */
    changeAvailability<T>(ctx: Context, change: AvailabilityChange, work: (ctx: Context) => Promise<T>): Promise<T>;
    /** Whether the token is that of the inviter's current invite link. */
    isInvitation(ctx: Context, inviterId: string, token: string): Promise<boolean>;
    /** Whether the token is that of a group's link by which a newcomer could join, or ask to. */
    isOpenGroupLink(ctx: Context, token: string): Promise<boolean>;
  }
}
