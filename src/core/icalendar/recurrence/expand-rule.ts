import { DAY } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import type { Budget } from '../budget.ts';
import { dayOf } from '../values/civil-date.ts';
import type { Rule } from './rule.ts';
import { visitDays } from './rule-days.ts';

/**
 * The wall times inside `range` that a rule gives from `start` on, in order. `start` is among them only if it fits
 * the rule. UNTIL is the caller's to apply, since its meaning depends on a zone.
 */
export function expandRule(rule: Rule, start: WallTime, range: Interval, budget: Budget): WallTime[] {
  budget.spendBuilding(1);
  const walls: WallTime[] = [];
  const from = Math.max(start, range.start);
  if (from >= range.end) return walls;
  let remaining = rule.count ?? Infinity;
  // Occurrences before the range matter only to a COUNT, and those are counted a whole day at a time.
  const firstDay = dayOf(rule.count ? start : from);

  visitDays(rule, start, [firstDay, dayOf(range.end)], budget, (day, times) => {
    const midnight = day * DAY;
    if (midnight > start && midnight + DAY < from) {
      remaining -= times.length;
      return remaining > 0;
    }
    budget.spendSteps(times.length);
    for (const time of times) {
      const wall = (midnight + time) as WallTime;
      if (wall < start) continue;
      if (wall >= range.end || remaining-- <= 0) return false;
      if (wall < from) continue;
      budget.spendOccurrence();
      walls.push(wall);
    }
    return remaining > 0;
  });
  return walls;
}
