// RFC 7529's SKIP moves a date that does not exist, such as 31 April, to the nearest day before or after it.
import type { Budget } from '../budget.ts';
import { civilDate, type DayNumber, dayNumber } from '../values/civil-date.ts';
import { dayFinder } from './day-finder.ts';
import type { Rule } from './rule.ts';

/** Only a rule that names days within each month or year can name one that does not exist. */
export function movesDays({ skip, frequency, weeks, yearDays }: Rule): boolean {
  return skip !== undefined && !weeks && (frequency === 'YEARLY' || (frequency === 'MONTHLY' && !yearDays));
}

/**
 * Finds the days of one whole period, in order, together with the moved ones. A moved day may lie one day outside the
 * period. It must still fit the parts of the rule that apply after the one that named it, such as BYDAY.
 */
export function movedDayFinder(rule: Rule, budget: Budget): (from: DayNumber, to: DayNumber) => DayNumber[] {
  const { months, monthDays = [], yearDays } = rule;
  const existingDays = dayFinder(rule, budget);
  const laterParts = {
    ...rule,
    // A rule with BYMONTH counts "the first Monday" within the month. That must still hold once BYMONTH is dropped.
    frequency: months ? ('MONTHLY' as const) : rule.frequency,
    months: undefined,
    yearDays: undefined,
    monthDays: yearDays && rule.monthDays,
  };
  const fittingDays = dayFinder(laterParts, budget);
  const isInWantedMonth = (day: DayNumber) => !months || months.includes(civilDate(day).month);

  /** Where the `places` that a month or a year lacks are moved to. A negative place counts back from its end. */
  function moved(places: number[], from: DayNumber, to: DayNumber): DayNumber[] {
    budget.spendSteps(places.length);
    const daysBack = rule.skip === 'BACKWARD' ? 1 : 0;
    return places
      .filter((place) => Math.abs(place) > to - from && isInWantedMonth(place > 0 ? to - 1 : from))
      .map((place) => (place > 0 ? to : from) - daysBack)
      .flatMap((day) => fittingDays(day, day + 1));
  }

  return (from, to) => {
    const added = yearDays
      ? moved(yearDays, from, to)
      : monthsBetween(from, to).flatMap(([first, next]) => moved(monthDays, first, next));
    return [...new Set([...existingDays(from, to), ...added])].sort((a, b) => a - b);
  };
}

function monthsBetween(from: DayNumber, to: DayNumber): [first: DayNumber, next: DayNumber][] {
  const { year, month } = civilDate(from);
  const firstOf = (index: number) => dayNumber(year, month + index, 1);
  const months: [DayNumber, DayNumber][] = [];
  for (let index = 0; firstOf(index) < to; index++) months.push([firstOf(index), firstOf(index + 1)]);
  return months;
}
