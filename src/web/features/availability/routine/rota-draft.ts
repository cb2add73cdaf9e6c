import type { Rota } from '../../../../contract/routine.ts';
import { shiftFinder } from '../../../../core/availability/rota.ts';
import { isPlainDate, type PlainDate } from '../../../../core/time/plain-date.ts';
import { parseTimeOfDay } from '../../../../core/time/time-of-day.ts';

export type Shift = Rota['shifts'][number];

/** A shift's id, or null for a day off. */
export type Brush = string | null;

export interface DraftProps {
  rota: Rota;
  onChange: (rota: Rota) => void;
  errors: Partial<Record<string, string>>;
}

/** `x` is the chosen shift, `d` the first that ends on its day, `n` the first that ends on the next, and `-` a day off. */
const PATTERNS = {
  four_days: 'dddd----',
  four_nights: 'nnnn----',
  days_nights: 'ddnn----',
  two_two_three: 'xx--xxx--xx---',
  five_two: 'xxxxx--',
};

export const PRESETS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];

export function daysOfPreset(preset: keyof typeof PATTERNS, shifts: Shift[], brush: Brush): Brush[] {
  const day = shifts.find(({ from, to }) => from < to) ?? shifts[0];
  const night = shifts.find(({ from, to }) => to <= from) ?? shifts.at(-1);
  const ids: Partial<Record<string, string>> = { x: brush ?? day?.id, d: day?.id, n: night?.id };
  return [...PATTERNS[preset]].map((letter) => ids[letter] ?? null);
}

/** The server's rule, applied to a form that may be half filled in. */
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

/** A second tap takes a stamp back, and none is kept where the cycle says the same. */
export function withStamp(rota: Rota, date: PlainDate, shiftId: Brush): Rota {
  const bare = { ...rota, stamps: rota.stamps.filter((stamp) => stamp.date !== date) };
  const isNeedless = [rota, bare].some((version) => shiftIdFinder(version)(date) === shiftId);
  return isNeedless ? bare : { ...rota, stamps: [...bare.stamps, { date, shiftId }] };
}

/** The days on which it was worked become days off. */
export function withoutShift(rota: Rota, id: string): Rota {
  const kept = (other: Brush) => (other === id ? null : other);
  return {
    ...rota,
    shifts: rota.shifts.filter((shift) => shift.id !== id),
    cycle: rota.cycle && { ...rota.cycle, days: rota.cycle.days.map(kept) },
    stamps: rota.stamps.map(({ date, shiftId }) => ({ date, shiftId: kept(shiftId) })),
  };
}
