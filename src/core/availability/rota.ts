import { daysBetween } from '#core/time/plain-date.ts';
import { DAY, type Instant, MINUTE } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { datesFrom, type PlainDate } from '../time/plain-date.ts';
import { type DailySpan, spanOn } from '../time/time-of-day.ts';
import { dateAt, type Zone } from '../time/zone.ts';
import type { Commitment } from './schedule.ts';

export const MAX_REST_HOURS = 24;

export interface Shift extends DailySpan {
  id: string;
  name: string;
  restMinutes: number;
}

/** `days` repeats from `firstDate`. Each is a shift's id, or `null` for a day off. */
interface Cycle {
  firstDate: PlainDate;
  lastDate: PlainDate | null;
  days: (string | null)[];
}

/** A stamp sets the shift of one date, or a day off, in place of what the cycle gives. */
interface Stamp {
  date: PlainDate;
  shiftId: string | null;
}

export interface Rota {
  shifts: Shift[];
  cycle: Cycle | null;
  stamps: Stamp[];
}

/** Returns a function that gives the shift, if any, that starts on a date. */
export function shiftFinder({ shifts, cycle, stamps }: Rota): (date: PlainDate) => Shift | undefined {
  const stamped = new Map(stamps.map(({ date, shiftId }) => [date, shiftId]));
  return (date) => {
    const id = stamped.has(date) ? stamped.get(date) : cycle && dayOfCycle(cycle, date);
    return shifts.find((shift) => shift.id === id);
  };
}

function dayOfCycle({ firstDate, lastDate, days }: Cycle, date: PlainDate): string | null | undefined {
  if (date < firstDate || (lastDate && date > lastDate)) return null;
  return days[daysBetween(firstDate, date) % days.length];
}

/** A rota that records when each date got its shift, so that editing one date does not void the marks on others. */
export interface DatedRota extends Rota {
  savedAt: Instant;
  /** When each date got its shift. Dates that are not listed got theirs at `savedAt`. */
  knownSince: Record<PlainDate, Instant>;
}

export function dateRota(rota: Rota, previous: DatedRota | undefined, dates: PlainDate[], now: Instant): DatedRota {
  const knownSince: DatedRota['knownSince'] = {};
  if (!previous) return { ...rota, savedAt: now, knownSince };
  const [shiftOn, formerShiftOn] = [shiftFinder(rota), shiftFinder(previous)];
  for (const date of dates) {
    if (isSameTime(shiftOn(date), formerShiftOn(date)))
      knownSince[date] = previous.knownSince[date] ?? previous.savedAt;
  }
  return { ...rota, savedAt: now, knownSince };
}

function isSameTime(a: Shift | undefined, b: Shift | undefined): boolean {
  return a !== undefined && a.from === b?.from && a.to === b.to && a.restMinutes === b.restMinutes;
}

/** A shift is busy, and the rest after it is unavailable. The results are not clipped to `range`. */
export function rotaCommitments(rota: DatedRota, zone: Zone, range: Interval): Commitment[] {
  const shiftOn = shiftFinder(rota);
  // Look four days back: a shift and its rest each last up to a day, and a clock change may stretch them.
  return datesFrom(dateAt(zone, range.start - 4 * DAY), dateAt(zone, range.end)).flatMap((date): Commitment[] => {
    const shift = shiftOn(date);
    if (!shift) return [];
    const { start, end } = spanOn(zone, date, shift);
    const knownSince = rota.knownSince[date] ?? rota.savedAt;
    return [
      { start, end, status: 'busy', knownSince, isDuty: true },
      { start: end, end: end + shift.restMinutes * MINUTE, status: 'unavailable', knownSince, isDuty: true },
    ];
  });
}
