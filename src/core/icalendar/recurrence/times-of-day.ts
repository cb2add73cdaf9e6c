import { DAY, HOUR, MINUTE, roundDown, SECOND } from '#core/time/instant.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import type { Budget } from '../budget.ts';
import { type DayNumber, modulo } from '../values/civil-date.ts';
import type { Frequency, Rule } from './rule.ts';

const UNITS: Partial<Record<Frequency, number>> = { HOURLY: HOUR, MINUTELY: MINUTE, SECONDLY: SECOND };

const FIELDS = [
  { list: 'hours', unit: HOUR, range: 24 },
  { list: 'minutes', unit: MINUTE, range: 60 },
  { list: 'seconds', unit: SECOND, range: 60 },
] as const;

const fieldOf = (time: number, { unit, range }: (typeof FIELDS)[number]) => modulo(Math.floor(time / unit), range);

export function repeatsWithinDay({ frequency }: Rule): boolean {
  return frequency in UNITS;
}

/** The times, in order and counted from midnight, that a rule gives on one of its days. */
export function timesOfDay(rule: Rule, start: WallTime, budget: Budget): (day: DayNumber) => number[] {
  const unit = UNITS[rule.frequency];
  const offsets = offsetsWithin(unit ?? DAY, rule, start, budget);
  if (!unit) return () => offsets;

  const picked = rule.positions
    ? pickedIndexes(rule.positions, offsets.length).flatMap((i) => offsets[i] ?? [])
    : offsets;
  const step = unit * rule.interval;
  // Days whose first step falls at the same time have the same times, so those are computed once.
  const timesByFirstStep = new Map<number, number[]>();
  return (day) => {
    const first = Math.min(modulo(roundDown(start, unit) - day * DAY, step), DAY);
    let times = timesByFirstStep.get(first);
    if (!times) {
      budget.spendSteps(Math.ceil(DAY / step) * (picked.length + 1));
      times = stepsOfDay(rule, unit, first).flatMap((time) => picked.map((offset) => time + offset));
      timesByFirstStep.set(first, times);
    }
    return times;
  };
}

/** The times within each step, which come from the fields that are finer than the frequency. */
function offsetsWithin(unit: number, rule: Rule, start: WallTime, budget: Budget): number[] {
  if (!rule.hours && !rule.minutes && !rule.seconds) return [modulo(start, unit)];
  let offsets = [0];
  for (const field of FIELDS.filter((field) => field.unit < unit)) {
    const values = rule[field.list] ?? [fieldOf(start, field)];
    budget.spendSteps(offsets.length * values.length);
    offsets = offsets.flatMap((offset) => values.map((value) => offset + value * field.unit));
  }
  return offsets;
}

/** The steps of one day that fit the remaining fields, such as BYHOUR in a rule that repeats each minute. */
function stepsOfDay(rule: Rule, unit: number, first: number): number[] {
  const limits = FIELDS.filter((field) => field.unit >= unit && rule[field.list]);
  const steps: number[] = [];
  for (let time = first; time < DAY; time += unit * rule.interval) {
    if (limits.every((field) => rule[field.list]?.includes(fieldOf(time, field)))) steps.push(time);
  }
  return steps;
}

/** The indexes, in order, that BYSETPOS picks from a set of `size` members. */
export function pickedIndexes(positions: number[], size: number): number[] {
  const indexes = positions.map((position) => (position > 0 ? position - 1 : size + position));
  return [...new Set(indexes)].filter((index) => index >= 0 && index < size).sort((a, b) => a - b);
}
