import { DAY, roundDown, SECOND } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import { toInstant, UTC } from '#core/time/zone.ts';
import type { Budget } from '../budget.ts';
import { expandRule } from '../recurrence/expand-rule.ts';
import type { Rule } from '../recurrence/rule.ts';
import type { CalendarEvent } from './event.ts';
import { dayNamedBy } from './named-day.ts';

/** The starts inside `range` that a rule gives an event, up to its UNTIL. */
export function ruleStarts(rule: Rule, event: CalendarEvent, range: Interval, budget: Budget): WallTime[] {
  const { wall, isDate } = event.start;
  const end = Math.min(range.end, (rule.until?.wall ?? Infinity) + 2 * DAY);
  // RFC 5545 has the times of day ignored in a rule on a date.
  const applied = isDate ? { ...rule, hours: undefined, minutes: undefined, seconds: undefined } : rule;
  const starts = expandRule(applied, wall, { start: range.start, end }, budget);
  return (isDate ? starts.map((start) => roundDown(start, DAY) as WallTime) : starts).filter(
    (start) => !isPastUntil(rule, event, start),
  );
}

export function isPastUntil({ until }: Rule, { start, zones }: CalendarEvent, wall: WallTime): boolean {
  if (!until || wall < until.wall - DAY) return false;
  if (until.isDate) return wall > until.wall + DAY - SECOND;
  if (until.offset === undefined) return wall > until.wall;
  const last = (until.wall - until.offset) as WallTime;
  if (start.isDate) return wall > dayNamedBy({ wall: last, zone: UTC, isDate: false }, zones) * DAY;
  return toInstant(start.zone, wall) > last;
}
