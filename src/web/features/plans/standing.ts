import type { PlanParticipant, PlanSummary } from '#contract/plans/shapes.ts';
import type { Instant } from '#core/time/instant.ts';
import { isAhead, occurrenceOf } from './when.ts';

export const isPastDeadline = ({ deadline }: PlanSummary, now: Instant) =>
  deadline !== null && Date.parse(deadline) <= now;

export const isToCome = ({ occurrences }: PlanSummary, now: Instant) =>
  occurrences.some((one) => !one.isSkipped && isAhead(one, now));

export function needsMyAnswer(plan: PlanSummary, now: Instant): boolean {
  if (plan.isHost || plan.state === 'cancelled' || isPastDeadline(plan, now)) return false;
  return plan.state === 'polling' ? !plan.hasVoted : isToCome(plan, now) && plan.myStatus === 'invited';
}

export function soonestFirst(plans: readonly PlanSummary[], now: Instant): PlanSummary[] {
  const startOf = (plan: PlanSummary) => occurrenceOf(plan, now)?.start ?? '';
  return [...plans].sort((a, b) => startOf(a).localeCompare(startOf(b)));
}

/** With their plus-ones. */
export const headsOf = (people: PlanParticipant[]) => people.reduce((sum, { plusOnes }) => sum + 1 + plusOnes, 0);
