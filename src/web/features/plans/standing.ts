import type { Plan, PlanSummary } from '#contract/plans/shapes.ts';
import type { Standing } from '#core/plans/plan.ts';
import type { Instant } from '#core/time/instant.ts';
import { useNow } from '#web/lib/use-now.ts';
import { isAhead, occurrenceOf } from './when.ts';

export const isPastDeadline = ({ deadline }: PlanSummary, now: Instant) =>
  deadline !== null && Date.parse(deadline) <= now;

export const isToCome = ({ occurrences }: PlanSummary, now: Instant) =>
  occurrences.some((one) => !one.isSkipped && isAhead(one, now));

/** A poll is never over, because it can be given new times. */
export const isOver = ({ occurrences }: PlanSummary, now: Instant) =>
  occurrences.length > 0 && !occurrences.some((one) => isAhead(one, now));

const firstUnansweredOf = ({ occurrences }: PlanSummary, now: Instant) =>
  occurrences.find((one) => one.myStatus === 'invited' && !one.isSkipped && isAhead(one, now));

export function needsMyAnswer(plan: PlanSummary, now: Instant): boolean {
  if (plan.isOwner || plan.state === 'cancelled' || isPastDeadline(plan, now)) return false;
  return plan.state === 'polling' ? !plan.hasVoted : firstUnansweredOf(plan, now) !== undefined;
}

/** The date that waits for my answer in a series that I have answered, because the host has moved or restored it. */
export const dateAskedOf = (plan: PlanSummary, now: Instant) =>
  plan.myStatus !== 'invited' && needsMyAnswer(plan, now) ? firstUnansweredOf(plan, now) : undefined;

/** Someone on the waiting list has answered that they are going. */
export const answerOf = (standing: Standing) => (standing === 'waiting' ? 'accepted' : standing);

export function soonestFirst(plans: readonly PlanSummary[], now: Instant): PlanSummary[] {
  const startOf = (plan: PlanSummary) => occurrenceOf(plan, now)?.start ?? '';
  return [...plans].sort((a, b) => startOf(a).localeCompare(startOf(b)));
}

/** Whether replies hold other people's votes. If not, their counts say nothing. */
export const seesAnswers = ({ hidesAnswers, isHost }: PlanSummary) => !hidesAnswers || isHost;

/** The page of a series is headed with its next date, so the people that it shows are those of that date. */
export function peopleShown(plan: Plan, date?: string) {
  const next = date ? null : plan.nextDate;
  return { plan: next ? { ...plan, people: next.people, turnout: next.turnout } : plan, date: next?.date ?? date };
}

export const meIn = ({ people }: Plan) => people.find(({ isMe }) => isMe);

/** How many participants the plan has. Its `people` may hold only the first few. */
export const countOf = ({ turnout }: Plan) => Object.values(turnout).reduce((sum, { count }) => sum + count, 0);

/** Whether a plan still takes answers or votes. */
export const useIsOpen = (plan: Plan) => !isPastDeadline(plan, useNow()) && plan.state !== 'cancelled';

/** Whether a new acceptance, with this many plus-ones, would join the waiting list. */
export const wouldWait = ({ turnout, capacity }: Plan, plusOnes = 0) =>
  turnout.accepted.heads + turnout.waiting.heads + plusOnes >= (capacity ?? Infinity);

/** Whether the plan, or this one date of it, will not take place or has already. Nobody is "going" to it then. */
export function isOff(plan: PlanSummary, now: Instant, date?: string): boolean {
  const chosen = plan.occurrences.find((one) => one.date === date);
  if (plan.state !== 'confirmed') return plan.state === 'cancelled';
  return chosen ? chosen.isSkipped || !isAhead(chosen, now) : !isToCome(plan, now);
}
