import { DAY, type Instant } from '#core/time/instant.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import type { Budget } from '../budget.ts';
import { expandRule } from '../recurrence/expand-rule.ts';
import { type Rule, readRules } from '../recurrence/rule.ts';
import type { Component } from '../syntax/component.ts';
import { type DateTime, parseDateTime, parseOffset } from '../values/date-time.ts';
import type { Warn } from '../warnings.ts';

/** A STANDARD or DAYLIGHT part of a VTIMEZONE: the moments at which the clocks go from one offset to another. */
export interface Observance {
  offsetFrom: number;
  offsetTo: number;
  start: WallTime;
  listedOnsets: Instant[];
  rules: Rule[];
}

/** Where Outlook starts its own rules. */
const DISTANT_PAST = '16010101T000000';

export function readObservance(component: Component, warn: Warn): Observance | undefined {
  const offsetTo = parseOffset(component.first('TZOFFSETTO')?.keyword() ?? '');
  const start = parseDateTime(component.first('DTSTART')?.keyword() ?? DISTANT_PAST);
  if (offsetTo === undefined || !start) {
    warn(component.line, 'bad_zone');
    return undefined;
  }
  const offsetFrom = parseOffset(component.first('TZOFFSETFROM')?.keyword() ?? '') ?? offsetTo;
  const dates = component
    .all('RDATE')
    .flatMap((property) => property.keyword().split(','))
    .map((text) => parseDateTime(text.split('/')[0] ?? ''));
  if (dates.includes(undefined)) warn(component.line, 'bad_zone');
  const onsetAt = (date: DateTime | undefined) => (date ? [date.wall - (date.offset ?? offsetFrom)] : []);
  const listedOnsets = [start, ...dates].flatMap(onsetAt);
  return {
    offsetFrom,
    offsetTo,
    start: start.wall,
    listedOnsets,
    rules: readRules(component, 'RRULE', start.wall, warn),
  };
}

/** The onsets from `from` up to `to`, in no order. */
export function onsetsBetween(observance: Observance, from: Instant, to: Instant, budget: Budget): Instant[] {
  const { offsetFrom, start, listedOnsets, rules } = observance;
  budget.spendBuilding(1);
  budget.spendSteps(listedOnsets.length);
  const repeated = rules.flatMap((rule) => {
    // Exporters write this UNTIL in UTC, in local time or as a date. A day's grace covers all three.
    const end = Math.min(to + offsetFrom, (rule.until?.wall ?? Infinity) + DAY);
    return expandRule(rule, start, { start: from + offsetFrom, end }, budget).map((wall) => wall - offsetFrom);
  });
  return [...listedOnsets.filter((onset) => onset >= from && onset < to), ...repeated];
}
