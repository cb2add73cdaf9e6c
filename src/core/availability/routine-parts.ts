// A week and a rota are each saved whole, but edited part by part, so that two devices can change different parts.

/** Each day of a week of usual hours, under the name of its field. */
export function weekParts<Day>(week: readonly Day[]): Record<string, Day> {
  return Object.fromEntries(week.map((day, index) => [`usualHours.${index}`, day]));
}

interface AnyRota {
  shifts: { id: string }[];
  cycle: { days: (string | null)[] } | null;
  stamps: { date: string; shiftId: string | null }[];
}

export type RotaParts = Record<string, unknown>;

/** The parts of a rota: each shift, the cycle, and each stamped date. */
export function rotaParts({ shifts, cycle, stamps }: AnyRota): RotaParts {
  return Object.fromEntries([
    ...shifts.map((shift) => [`shifts.${shift.id}`, shift]),
    ['cycle', cycle],
    ...stamps.map((stamp) => [`stamps.${stamp.date}`, stamp]),
  ]);
}

/** Puts a rota together again. A day that names a shift which is no longer there becomes a day off. */
export function rotaOfParts<Rota extends AnyRota>(parts: RotaParts): Pick<Rota, keyof AnyRota> {
  const under = (prefix: string) =>
    Object.entries(parts).flatMap(([name, part]) => (part && name.startsWith(prefix) ? [part] : []));
  const known = (id: string | null) => (parts[`shifts.${id}`] ? id : null);
  const cycle = (parts.cycle ?? null) as Rota['cycle'];
  return {
    shifts: under('shifts.') as Rota['shifts'],
    cycle: cycle && { ...cycle, days: cycle.days.map(known) },
    stamps: (under('stamps.') as Rota['stamps']).map((stamp) => ({ ...stamp, shiftId: known(stamp.shiftId) })),
  };
}
