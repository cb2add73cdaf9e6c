import type { Budget } from '../budget.ts';
import { civilDate, type DayNumber, dayNumber, daysInMonth, weekdayIndex } from '../values/civil-date.ts';
import type { Rule, RuleWeekday } from './rule.ts';
import { startOfWeekOne, weekYearOf } from './weeks.ts';

type DayTest = (day: DayNumber) => boolean;

/** A position counted from 1, out of `length`. */
interface Place {
  place: number;
  length: number;
}

/**
 * Gives a function that finds a rule's days in a range. RFC 5545 says that some parts of a rule "expand" the set of
 * days and others "limit" it. Testing every day makes both kinds a plain filter.
 */
export function dayFinder(rule: Rule, budget: Budget): (from: DayNumber, to: DayNumber) => DayNumber[] {
  const tests = testsOf(rule);
  return (from, to) => {
    const days: DayNumber[] = [];
    for (let day = from; day < to; ) {
      budget.spendSteps(1);
      const skipped = daysLeftInUnwantedMonth(rule, day);
      if (skipped === 0 && tests.every((test) => test(day))) days.push(day);
      day += skipped || 1;
    }
    return days;
  };
}

function daysLeftInUnwantedMonth({ months }: Rule, day: DayNumber): number {
  if (!months) return 0;
  const { year, month } = civilDate(day);
  return months.includes(month) ? 0 : dayNumber(year, month + 1, 1) - day;
}

function testsOf(rule: Rule): DayTest[] {
  const { monthDays, yearDays, weeks, weekdays, weekStart } = rule;
  return [
    weekdays && weekdayTest(weekdays, rule),
    monthDays && placeTest(monthDays, placeInMonth),
    yearDays && placeTest(yearDays, placeInYear),
    weeks && placeTest(weeks, (day) => placeOfWeek(day, weekStart)),
  ].filter((test) => test !== undefined);
}

function weekdayTest(weekdays: RuleWeekday[], { frequency, months, weeks }: Rule): DayTest {
  const hasOrdinals = frequency === 'MONTHLY' || (frequency === 'YEARLY' && !weeks);
  const placeOf = frequency === 'MONTHLY' || months ? placeInMonth : placeInYear;
  const ordinalsByWeekday: (Set<number> | undefined)[] = Array(7).fill(undefined);
  for (const { weekday, ordinal } of weekdays) {
    ordinalsByWeekday[weekday] = (ordinalsByWeekday[weekday] ?? new Set<number>()).add(hasOrdinals ? ordinal : 0);
  }
  return (day) => {
    const ordinals = ordinalsByWeekday[weekdayIndex(day)];
    if (!ordinals || ordinals.has(0)) return ordinals !== undefined;
    const { place, length } = placeOf(day);
    return ordinals.has(Math.ceil(place / 7)) || ordinals.has(-Math.ceil((length - place + 1) / 7));
  };
}

function placeTest(places: number[], placeOf: (day: DayNumber) => Place): DayTest {
  const wanted = new Set(places);
  return (day) => {
    const { place, length } = placeOf(day);
    return wanted.has(place) || wanted.has(place - length - 1);
  };
}

function placeInMonth(day: DayNumber): Place {
  const date = civilDate(day);
  return { place: date.day, length: daysInMonth(date.year, date.month) };
}

function placeInYear(day: DayNumber): Place {
  const { year } = civilDate(day);
  const first = dayNumber(year, 1, 1);
  return { place: day - first + 1, length: dayNumber(year + 1, 1, 1) - first };
}

function placeOfWeek(day: DayNumber, weekStart: number): Place {
  const year = weekYearOf(day, weekStart);
  const first = startOfWeekOne(year, weekStart);
  return { place: Math.floor((day - first) / 7) + 1, length: (startOfWeekOne(year + 1, weekStart) - first) / 7 };
}
