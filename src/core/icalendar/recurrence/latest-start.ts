import { DAY } from '#core/time/instant.ts';
import type { Rule } from './rule.ts';

/** A wall time after which a rule gives nothing more, give or take a day, found without following the rule. */
export function latestStart(rule: Rule, start: number): number {
  const { until, count = Infinity, interval } = rule;
  return Math.min(until?.wall ?? Infinity, start + (count + 1) * interval * surePeriod(rule));
}

/** The length of a rule's period if each one is sure to hold an occurrence, as with the commonest rules. */
function surePeriod({ frequency, weekdays, months, monthDays, yearDays, weeks, positions }: Rule): number {
  if (months || monthDays || yearDays || weeks || positions) return Infinity;
  if (frequency === 'WEEKLY') return 7 * DAY;
  return frequency === 'DAILY' && !weekdays ? DAY : Infinity;
}
