import { ianaZone } from '../time/iana-zone.ts';
import { DAY, type Instant } from '../time/instant.ts';
import { hullOf, type Interval } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { type Occurrence, occurrencesOf } from './occurrences.ts';
import type { PlanCore, PlanState } from './plan.ts';
import { datesOfSeries, onDate } from './timing.ts';

/** The plan's dates that overlap `range`, or all of them. Skipped dates are included. */
export function datesOf({ timing, exceptions, timeZone }: PlanCore, range?: Interval): Occurrence[] {
  return timing ? occurrencesOf(timing, exceptions, ianaZone(timeZone), range) : [];
}

/** The dates between `start` and `end` that do take place. */
export function heldDatesOf(plan: PlanCore, start: Instant, end = Infinity): Occurrence[] {
  return plan.state === 'confirmed' ? datesOf(plan, { start, end }).filter(({ isSkipped }) => !isSkipped) : [];
}

/** A series repeats weekly, so its later dates are worked out only if the next fortnight has no match. */
export function nextDateOf(plan: PlanState, now: Instant, isWanted = (_: Occurrence) => true): Occurrence | undefined {
  return heldDatesOf(plan, now, now + 14 * DAY).find(isWanted) ?? heldDatesOf(plan, now).find(isWanted);
}

export const isStillAhead = (plan: PlanState, now: Instant) => plan.state === 'polling' || !!nextDateOf(plan, now);

/** Whether the plan, or this one date of a series, has ended. A poll never has, because it can be given new times. */
export function hasEnded({ timing, exceptions, timeZone, span }: PlanState, now: Instant, date?: PlainDate): boolean {
  if (!timing) return false;
  if (!date) return span.end <= now;
  const moved = exceptions[date];
  const actual = typeof moved === 'object' ? moved : onDate(timing, date);
  return hullOf(occurrencesOf(actual, {}, ianaZone(timeZone))).end <= now;
}

export const seriesDatesOf = ({ timing }: PlanState) => (timing?.isRecurring ? datesOfSeries(timing) : []);

export const spanOfPlan = (plan: PlanState) =>
  hullOf(plan.timing ? datesOf(plan) : (plan.grid?.windows ?? plan.options));
