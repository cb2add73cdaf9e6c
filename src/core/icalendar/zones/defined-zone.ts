import { DAY, type Instant } from '#core/time/instant.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import type { Zone } from '#core/time/zone.ts';
import type { Budget } from '../budget.ts';
import { expandRule } from '../recurrence/expand-rule.ts';
import { type Rule, readRules } from '../recurrence/rule.ts';
import type { Component } from '../syntax/component.ts';
import { type DateTime, parseDateTime, parseOffset } from '../values/date-time.ts';
import type { Warn } from '../warnings.ts';

const SPAN = 366 * DAY;

export interface Change {
  at: Instant;
  offset: number;
}

/** The zone that a VTIMEZONE describes. It is computed a year at a time, because its rules often begin in 1601. */
export function definedZone(definition: Component, budget: Budget, warn: Warn): Zone | undefined {
  const observances = definition.children
    .flatMap((child) => readObservance(child, warn) ?? [])
    .sort((a, b) => a.start - b.start);
  const [earliest] = observances;
  if (!earliest) return undefined;
  const spans = new Map<number, Change[]>();
  return {
    offsetAt(instant) {
      const index = Math.floor(instant / SPAN);
      const changes = spans.get(index) ?? changesAround(observances, index * SPAN, earliest.start - DAY, budget);
      spans.set(index, changes);
      return lastChangeBy(changes, instant)?.offset ?? earliest.offsetFrom;
    },
  };
}

/** The clock changes of the year from `start`. The search goes back until it also has the one in force at `start`. */
function changesAround(observances: Observance[], start: Instant, origin: Instant, budget: Budget): Change[] {
  for (let from = start - SPAN; ; from -= 3 * (start - from)) {
    const changes = observances
      .flatMap((observance) =>
        onsetsBetween(observance, from, start + SPAN, budget).map((at) => ({ at, offset: observance.offsetTo })),
      )
      .sort((a, b) => a.at - b.at);
    if (from < origin || lastChangeBy(changes, start)) return changes;
  }
}

export function lastChangeBy(changes: Change[], instant: Instant): Change | undefined {
  let low = 0;
  for (let high = changes.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((changes[middle]?.at ?? Infinity) <= instant) low = middle + 1;
    else high = middle;
  }
  return changes[low - 1];
}

/** A STANDARD or DAYLIGHT part of a VTIMEZONE: the moments at which the clocks go from one offset to another. */
interface Observance {
  offsetFrom: number;
  offsetTo: number;
  start: WallTime;
  listedOnsets: Instant[];
  rules: Rule[];
}

/** The start of an observance that gives none. Outlook starts its own rules on this date. */
const DISTANT_PAST = '16010101T000000';

function readObservance(component: Component, warn: Warn): Observance | undefined {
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
function onsetsBetween(observance: Observance, from: Instant, to: Instant, budget: Budget): Instant[] {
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
