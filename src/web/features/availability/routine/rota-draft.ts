import type { Rota } from '#contract/availability/routine.ts';
import { shiftFinder } from '#core/availability/rota.ts';
import { clipAll, lengthOf } from '#core/time/interval.ts';
import { isPlainDate, type PlainDate } from '#core/time/plain-date.ts';
import { MINUTES_IN_DAY, parseTimeOfDay } from '#core/time/time-of-day.ts';

export type Shift = Rota['shifts'][number];

/** A shift's id, or null for a day off. */
export type Brush = string | null;

export interface DraftProps {
  rota: Rota;
  onChange: (rota: Rota) => void;
  errors: Partial<Record<string, string>>;
}

/** `x` is the chosen shift, `d` the shift with the fewest night hours, `n` the one with the most, `-` a day off. */
const PATTERNS = {
  four_days: 'dddd----',
  four_nights: 'nnnn----',
  days_nights: 'ddnn----',
  two_two_three: 'xx--xxx--xx---',
  five_two: 'xxxxx--',
};

export const PRESETS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];

/** From 22:00 to 06:00 on the eve of a shift's date and on that date, in minutes since its midnight. */
const NIGHTS = [-MINUTES_IN_DAY, 0].map((day) => ({ start: day + 22 * 60, end: day + 30 * 60 }));

/**
 * How much of a shift is worked at night. Whether it ends on the next day would be a poor test: an evening shift from 16:00
 * to midnight does, and a night shift from midnight to 08:00 does not.
 */
function nightMinutesOf(shift: Shift): number {
  const [start, end] = [parseTimeOfDay(shift.from), parseTimeOfDay(shift.to)];
  const worked = { start, end: end <= start ? end + MINUTES_IN_DAY : end };
  return clipAll(NIGHTS, worked).reduce((sum, part) => sum + lengthOf(part), 0);
}

export function daysOfPreset(preset: keyof typeof PATTERNS, shifts: Shift[], brush: Brush): Brush[] {
  const [day] = shifts.toSorted((a, b) => nightMinutesOf(a) - nightMinutesOf(b));
  const [night] = shifts.toSorted((a, b) => nightMinutesOf(b) - nightMinutesOf(a));
  const ids: Partial<Record<string, string>> = { x: brush ?? day?.id, d: day?.id, n: night?.id };
  return [...PATTERNS[preset]].map((letter) => ids[letter] ?? null);
}

/** Finds each date's shift as the server does, but from a form that may be half filled in. */
export function shiftIdFinder({ shifts, cycle, stamps }: Rota): (date: PlainDate) => Brush {
  const asDate = (text: string | null | undefined) => (text && isPlainDate(text) ? text : null);
  const firstDate = asDate(cycle?.firstDate);
  const shiftOn = shiftFinder({
    shifts: shifts.map((shift) => ({ ...shift, from: parseTimeOfDay(shift.from), to: parseTimeOfDay(shift.to) })),
    cycle: cycle && firstDate && { days: cycle.days, firstDate, lastDate: asDate(cycle.lastDate) },
    stamps: stamps.flatMap(({ date, shiftId }) => (isPlainDate(date) ? [{ date, shiftId }] : [])),
  });
  return (date) => shiftOn(date)?.id ?? null;
}

/** Stamps a shift on a date, or removes the stamp on a second tap. No stamp is kept where the cycle says the same. */
export function withStamp(rota: Rota, date: PlainDate, shiftId: Brush): Rota {
  const bare = { ...rota, stamps: rota.stamps.filter((stamp) => stamp.date !== date) };
  const isNeedless = [rota, bare].some((version) => shiftIdFinder(version)(date) === shiftId);
  return isNeedless ? bare : { ...rota, stamps: [...bare.stamps, { date, shiftId }] };
}

/** Removes a shift. The days on which it was worked become days off. */
export function withoutShift(rota: Rota, id: string): Rota {
  const kept = (other: Brush) => (other === id ? null : other);
  return {
    ...rota,
    shifts: rota.shifts.filter((shift) => shift.id !== id),
    cycle: rota.cycle && { ...rota.cycle, days: rota.cycle.days.map(kept) },
    stamps: rota.stamps.map(({ date, shiftId }) => ({ date, shiftId: kept(shiftId) })),
  };
}
