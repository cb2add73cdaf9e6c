import type { PlanState } from '#core/plans/plan.ts';

/** The memo holds plans with this many participants in all: 40 of the largest, or thousands of ordinary ones. */
const MOST_PARTICIPANTS = 20_000;

type Version = Pick<PlanState, 'id' | 'revision'>;

/** Whole plans, the least recently used first. A revision names one state for good, so an entry never goes stale. */
const plans = new Map<string, PlanState>();
let participantCount = 0;

export const keyOf = ({ id, revision }: Version) => `${id} ${revision}`;

export function forget(version: Version): void {
  participantCount -= plans.get(keyOf(version))?.participants.length ?? 0;
  plans.delete(keyOf(version));
}

export function remember(plan: PlanState): PlanState {
  forget(plan);
  plans.set(keyOf(plan), plan);
  participantCount += plan.participants.length;
  for (const oldest of plans.values()) {
    if (participantCount <= MOST_PARTICIPANTS) break;
    forget(oldest);
  }
  return plan;
}

export function recall(version: Version): PlanState | undefined {
  const plan = plans.get(keyOf(version));
  return plan && remember(plan);
}
