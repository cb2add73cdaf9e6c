import { ianaZone } from '../time/iana-zone.ts';
import { DAY, type Instant } from '../time/instant.ts';
import { hullOf, type Interval, overlaps } from '../time/interval.ts';
import { type PlainDate, wallTimeOn } from '../time/plain-date.ts';
import { type Occurrence, occurrencesOf } from './occurrences.ts';
import type { Past, PlanCore, PlanState } from './plan.ts';
import { datesOfSeries, isDateOf, onDate, type Timing } from './timing.ts';

/** The part of a series to which its present times apply. */
export const rhythmOf = (timing: Timing, past: Past | null): Timing =>
  past?.from && past.from > timing.startDate ? { ...timing, startDate: past.from } : timing;

/** The times of one date, and the zone that they are in. */
function timesOn({ exceptions, past, timeZone }: PlanCore, timing: Timing, date: PlainDate): Past['dates'][PlainDate] {
  const moved = exceptions[date];
  if (typeof moved === 'object') return { timing: moved, timeZone, isMoved: true };
  return past?.dates[date] ?? { timing: onDate(timing, date), timeZone, isMoved: false };
}

function keptDatesOf(plan: PlanCore, usual: Timing, range?: Interval): Occurrence[] {
  return (Object.keys(plan.past?.dates ?? {}) as PlainDate[]).flatMap((date) => {
    const { timing, timeZone, isMoved } = timesOn(plan, usual, date);
    const around = { start: wallTimeOn(timing.startDate, -DAY), end: wallTimeOn(timing.endDate, 3 * DAY) };
    if (range && !overlaps(around, range)) return [];
    const own = { date, isMoved, isSkipped: plan.exceptions[date] === 'skipped' };
    const elsewhere = timeZone !== plan.timeZone && { timeZone };
    return occurrencesOf(timing, {}, ianaZone(timeZone), range).map((one) => ({ ...one, ...own, ...elsewhere }));
  });
}

/** The plan's dates that overlap `range`, or all of them. Skipped dates are included. */
export function datesOf(plan: PlanCore, range?: Interval): Occurrence[] {
  const { timing, exceptions, timeZone, past } = plan;
  if (!timing) return [];
  const dates = occurrencesOf(rhythmOf(timing, past), exceptions, ianaZone(timeZone), range);
  if (!past?.from) return dates;
  const all = [...keptDatesOf(plan, timing, range), ...dates.filter(({ date }) => !past.dates[date])];
  return all.sort((a, b) => a.start - b.start || (a.date < b.date ? -1 : 1));
}

/** Whether `date` is one of a series' dates, past or to come, or the start date of a plan that does not repeat. */
export const hasDate = ({ timing, past }: PlanCore, date: PlainDate) =>
  past?.dates[date] !== undefined || isDateOf(timing && rhythmOf(timing, past), date);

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
export function hasEnded(plan: PlanState, now: Instant, date?: PlainDate): boolean {
  if (!plan.timing) return false;
  if (!date) return plan.span.end <= now;
  const { timing, timeZone } = timesOn(plan, plan.timing, date);
  return hullOf(occurrencesOf(timing, {}, ianaZone(timeZone))).end <= now;
}

export function seriesDatesOf({ timing, past }: PlanState): PlainDate[] {
  if (!timing?.isRecurring) return [];
  const kept = Object.keys(past?.dates ?? {}) as PlainDate[];
  return [...new Set([...kept, ...datesOfSeries(rhythmOf(timing, past))])].sort();
}

export const spanOfPlan = (plan: PlanState) =>
  hullOf(plan.timing ? datesOf(plan) : (plan.grid?.windows ?? plan.options));
