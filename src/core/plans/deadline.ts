import { spanOfPlan } from './dates.ts';
import type { PlanState } from './plan.ts';
import { Refusal } from './refusal.ts';

/**
 * A deadline that comes once the plan, or every time of a poll, is over means nothing. It is refused if the host has
 * just set it. One that a new time has overtaken is dropped, and any other is left as it was stored.
 */
export function withDeadlineChecked(before: PlanState | undefined, after: PlanState): PlanState {
  const isSet = after.deadline !== before?.deadline;
  if (after.deadline === null || (!isSet && after.timing === before?.timing)) return after;
  if (after.deadline < spanOfPlan(after).end) return after;
  if (!isSet) return { ...after, deadline: null };
  throw new Refusal({ problem: after.timing ? 'deadline_after_plan' : 'deadline_after_options', field: 'deadline' });
}
