import { DAY } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import type { Budget } from '../budget.ts';
import { civilDate, type DayNumber, dayNumber, dayOf, weekdayIndex } from '../values/civil-date.ts';
import { dayFinder } from './day-finder.ts';
import { movedDayFinder, movesDays } from './moved-days.ts';
import type { Rule } from './rule.ts';
import { pickedIndexes, repeatsWithinDay, timesOfDay } from './times-of-day.ts';
import { startOfWeek, startOfWeekOne, weekYearOf } from './weeks.ts';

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

/** A visitor returns false to stop. `times` are counted from midnight, in order. */
type Visit = (day: DayNumber, times: number[]) => boolean;
type DayRange = [first: DayNumber, last: DayNumber];

/** Visits the days of a range that fit a rule, in order. It jumps over the periods before the range. */
function visitDays(rule: Rule, start: WallTime, [first, last]: DayRange, budget: Budget, visit: Visit): void {
  if (!movesDays(rule)) {
    visitPeriods(rule, start, [first, last], budget, visit);
    return;
  }
  // A moved day may come from a period next to the range, and two periods may give the same day.
  let held: { day: DayNumber; times: number[] } | undefined;
  const release = () => !held || held.day < first || held.day > last || visit(held.day, held.times);
  const reachedEnd = visitPeriods(rule, start, [Math.max(first - 1, dayOf(start)), last + 1], budget, (day, times) => {
    if (held?.day === day) {
      budget.spendSteps(held.times.length + times.length);
      held.times = [...new Set([...held.times, ...times])].sort((a, b) => a - b);
      return true;
    }
    const goesOn = release();
    held = { day, times };
    return goesOn;
  });
  if (reachedEnd) release();
}

/** Returns false if `visit` stopped it. */
function visitPeriods(rule: Rule, start: WallTime, [first, last]: DayRange, budget: Budget, visit: Visit): boolean {
  const periods = periodsOf(rule);
  const hasMovedDays = movesDays(rule);
  const daysBetween = (hasMovedDays ? movedDayFinder : dayFinder)(withImpliedParts(rule, dayOf(start)), budget);
  const timesOn = timesOfDay(rule, start, budget);
  const { interval, positions } = repeatsWithinDay(rule) ? { interval: 1, positions: undefined } : rule;

  const visitPeriod = (from: DayNumber, to: DayNumber) => {
    if (!positions) {
      const days = hasMovedDays ? daysBetween(from, to) : daysBetween(Math.max(from, first), Math.min(to, last + 1));
      return days.every((day) => visit(day, timesOn(day)));
    }
    // Positions are counted in the whole period, even where only a part of it is wanted.
    budget.spendBuilding(positions.length);
    return visitPicked(daysBetween(from, to), timesOn(from), positions, visit);
  };

  const origin = periods.indexOf(dayOf(start));
  const firstIndex = origin + Math.ceil((periods.indexOf(first) - origin) / interval) * interval;
  const lastIndex = periods.indexOf(last);
  for (let index = firstIndex; index <= lastIndex; index += interval) {
    if (!visitPeriod(periods.firstDay(index), periods.firstDay(index + 1))) return false;
  }
  return true;
}

function visitPicked(days: DayNumber[], times: number[], positions: number[], visit: Visit): boolean {
  return pickedIndexes(positions, days.length * times.length).every((index) =>
    visit(days[Math.floor(index / times.length)] ?? 0, [times[index % times.length] ?? 0]),
  );
}

/** If a rule does not say on which day it falls, the day is taken from the series' start. */
function withImpliedParts(rule: Rule, startDay: DayNumber): Rule {
  const { frequency, months, weeks } = rule;
  if (rule.weekdays || rule.monthDays || rule.yearDays) return rule;
  if (frequency === 'WEEKLY' || (frequency === 'YEARLY' && weeks)) {
    return { ...rule, weekdays: [{ weekday: weekdayIndex(startDay), ordinal: 0 }] };
  }
  const { month, day } = civilDate(startDay);
  if (frequency === 'YEARLY') return { ...rule, months: months ?? [month], monthDays: [day] };
  return frequency === 'MONTHLY' ? { ...rule, monthDays: [day] } : rule;
}

/** Numbers the years, months, weeks or days that a rule steps through, so that any one can be reached directly. */
interface Periods {
  indexOf(day: DayNumber): number;
  firstDay(index: number): DayNumber;
}

const DAYS: Periods = { indexOf: (day) => day, firstDay: (index) => index };

const MONTHS: Periods = {
  indexOf(day) {
    const { year, month } = civilDate(day);
    return year * 12 + month - 1;
  },
  firstDay: (index) => dayNumber(0, index + 1, 1),
};

const YEARS: Periods = { indexOf: (day) => civilDate(day).year, firstDay: (year) => dayNumber(year, 1, 1) };

/** A rule that repeats within a day steps through every day, and `timesOfDay` applies its interval. */
function periodsOf({ frequency, weeks, weekStart }: Rule): Periods {
  if (frequency === 'YEARLY') return weeks ? weekYears(weekStart) : YEARS;
  if (frequency === 'MONTHLY') return MONTHS;
  return frequency === 'WEEKLY' ? weeksFrom(startOfWeek(0, weekStart)) : DAYS;
}

function weeksFrom(origin: DayNumber): Periods {
  return { indexOf: (day) => Math.floor((day - origin) / 7), firstDay: (index) => origin + index * 7 };
}

function weekYears(weekStart: number): Periods {
  return { indexOf: (day) => weekYearOf(day, weekStart), firstDay: (year) => startOfWeekOne(year, weekStart) };
}
