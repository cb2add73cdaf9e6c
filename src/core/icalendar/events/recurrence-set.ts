import { DAY, roundDown, SECOND } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import { toInstant, UTC } from '#core/time/zone.ts';
import type { Budget } from '../budget.ts';
import { expandRule } from '../recurrence/expand-rule.ts';
import { type Rule, readRules } from '../recurrence/rule.ts';
import { atWall, type Time, wallIn } from '../values/time.ts';
import type { ListedTime } from '../values/time-property.ts';
import type { CalendarEvent } from './event.ts';
import { wallLength } from './length.ts';
import { listedDates } from './listed-dates.ts';
import { dayNamedBy, namedOccurrences, startNamedBy } from './occurrence-id.ts';
import type { Reading } from './reading.ts';

/** The wall times of one instant in any two zones differ by less than this. */
const ZONE_SPREAD = 2 * DAY;

/** Finds the occurrences of a series that start in a range of wall time, and its periods that touch it. */
type RecurrenceSet = (range: Interval) => ListedTime[];

/** DTSTART, RRULE and RDATE, less EXRULE and the occurrences that are `removed`. */
export function recurrenceSet(series: CalendarEvent, removed: Time[], reading: Reading): RecurrenceSet {
  const { component, start } = series;
  const { budget, warn } = reading;
  const rules = readRules(component, 'RRULE', start.wall, warn);
  const exclusionRules = readRules(component, 'EXRULE', start.wall, warn);
  const listed = listedDates(component.all('RDATE'), series, reading).map((date) =>
    date.end ? date : { start: startNamedBy(date.start, series) },
  );
  // "Delete this and all following", on the first occurrence, leaves a rule that ends before it starts.
  if (rules.length === 0 || rules.some((rule) => !isPastUntil(rule, series, start.wall))) listed.push({ start });

  return (range) => {
    budget.spendSteps(listed.length + removed.length);
    const repeated = rules.flatMap((rule) => ruleStarts(rule, series, range, budget));
    const found = withoutThoseUnderPeriods(
      [...listed.filter((date) => touches(date, range)), ...repeated.map((wall) => ({ start: atWall(start, wall) }))],
      series,
    );
    if (found.length === 0) return found;
    const isRemoved = namedOccurrences(closeTo(found, removed), series);
    const excluded = new Set(exclusionRules.flatMap((rule) => ruleStarts(rule, series, range, budget)));
    return found.filter((one) => !isRemoved(one.start) && !excluded.has(wallIn(start.zone, one.start)));
  };
}

function touches({ start, end }: ListedTime, range: Interval): boolean {
  return start.wall < range.end && start.wall + wallLength(start, end) >= range.start;
}

/** An RDATE period that starts at the same time as another occurrence replaces it, and sets its length. */
function withoutThoseUnderPeriods(occurrences: ListedTime[], series: CalendarEvent): ListedTime[] {
  const periodStarts = occurrences.filter(({ end }) => end).map(({ start }) => start);
  const isUnderPeriod = namedOccurrences(periodStarts, series);
  return occurrences.filter(({ start, end }) => end || !isUnderPeriod(start));
}

/** Keeps the times near these occurrences, so that years of past exceptions need no zone lookup. */
function closeTo(occurrences: ListedTime[], times: Time[]): Time[] {
  const first = occurrences.reduce((wall, { start }) => Math.min(wall, start.wall), Infinity);
  const last = occurrences.reduce((wall, { start }) => Math.max(wall, start.wall), -Infinity);
  return times.filter(({ wall }) => wall > first - ZONE_SPREAD && wall < last + ZONE_SPREAD);
}

/** The starts inside `range` that a rule gives an event, up to its UNTIL. */
function ruleStarts(rule: Rule, event: CalendarEvent, range: Interval, budget: Budget): WallTime[] {
  const { wall, isDate } = event.start;
  const end = Math.min(range.end, (rule.until?.wall ?? Infinity) + 2 * DAY);
  // RFC 5545 says to ignore a rule's hours, minutes and seconds when the event starts on a date.
  const applied = isDate ? { ...rule, hours: undefined, minutes: undefined, seconds: undefined } : rule;
  const starts = expandRule(applied, wall, { start: range.start, end }, budget);
  return (isDate ? starts.map((start) => roundDown(start, DAY) as WallTime) : starts).filter(
    (start) => !isPastUntil(rule, event, start),
  );
}

function isPastUntil({ until }: Rule, { start, zones }: CalendarEvent, wall: WallTime): boolean {
  if (!until || wall < until.wall - DAY) return false;
  if (until.isDate) return wall > until.wall + DAY - SECOND;
  if (until.offset === undefined) return wall > until.wall;
  const last = (until.wall - until.offset) as WallTime;
  if (start.isDate) return wall > dayNamedBy({ wall: last, zone: UTC, isDate: false }, zones) * DAY;
  return toInstant(start.zone, wall) > last;
}
