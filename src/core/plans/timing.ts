import { SLOT_HOURS, SLOT_NAMES, type SlotName } from '../availability/slots.ts';
import { DAY, HOUR, type Instant, MINUTE } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { dateOf, type PlainDate, type WallTime, wallTimeOn, weekdayOf } from '../time/plain-date.ts';
import { MINUTES_IN_DAY } from '../time/time-of-day.ts';
import { dateAt, toInstant, toWallTime, type Zone } from '../time/zone.ts';

/** When a plan happens, by the clocks of its own zone. Times override slots. With neither, it takes whole days. */
export interface Timing {
  startDate: PlainDate;
  /** For a series, its last possible date. */
  endDate: PlainDate;
  /** In minutes since midnight. */
  startTime: number | null;
  endTime: number | null;
  timeSlots: SlotName[];
  isRecurring: boolean;
  daysOfWeek: number[];
}

export type TimingFault = {
  field: keyof Timing;
  problem: 'range_reversed' | 'start_time_missing' | 'series_without_day' | 'time_skipped';
};

const DEFAULT_MINUTES = 120;

/** An end before the start means the next day, as in 22:00–02:00. Past this length, as in 19:00–18:00, it is a slip. */
const LONGEST_NIGHT_MINUTES = 18 * 60;

export const isAllDay = ({ startTime, timeSlots }: Timing) => startTime === null && timeSlots.length === 0;

/** The dates of a series, or only those whose midnight lies `within` two wall times. */
export function datesOfSeries({ startDate, endDate, daysOfWeek }: Timing, within?: Interval): PlainDate[] {
  const first = Math.max(wallTimeOn(startDate), Math.ceil((within?.start ?? -Infinity) / DAY) * DAY);
  const last = Math.min(wallTimeOn(endDate), within?.end ?? Infinity);
  const dates: PlainDate[] = [];
  for (let midnight = first; midnight <= last; midnight += DAY)
    if (daysOfWeek.includes(new Date(midnight).getUTCDay() || 7)) dates.push(dateOf(midnight as WallTime));
  return dates;
}

/** Whether `date` is one of a series' dates, or the start date of a plan that does not repeat. */
export function isDateOf(timing: Timing | null, date: PlainDate): boolean {
  if (!timing?.isRecurring) return date === timing?.startDate;
  return date >= timing.startDate && date <= timing.endDate && timing.daysOfWeek.includes(weekdayOf(date));
}

/** One date of a series, as a timing of its own. */
export function onDate(timing: Timing, date: PlainDate): Timing {
  return { ...timing, startDate: date, endDate: date, isRecurring: false };
}

export interface WallSpan {
  start: WallTime;
  end: WallTime;
}

/** The stretches of wall time that a timing takes up. The timing must not repeat: use `onDate` for a series. */
export function wallSpansOf({ startDate, endDate, startTime, endTime, timeSlots }: Timing): WallSpan[] {
  if (startTime !== null) {
    const until = endTime ?? startTime + DEFAULT_MINUTES;
    const isOvernight = startDate === endDate && until + MINUTES_IN_DAY - startTime <= LONGEST_NIGHT_MINUTES;
    return [
      {
        start: wallTimeOn(startDate, startTime * MINUTE),
        end: wallTimeOn(endDate, until * MINUTE + (isOvernight ? DAY : 0)),
      },
    ];
  }
  if (timeSlots.length === 0) return [{ start: wallTimeOn(startDate), end: wallTimeOn(endDate, DAY) }];
  const hours = SLOT_NAMES.filter((slot) => timeSlots.includes(slot)).map((slot) => SLOT_HOURS[slot]);
  // Slots that touch make one stretch.
  const starts = hours.filter(({ from }) => !hours.some(({ to }) => to === from));
  const ends = hours.filter(({ to }) => !hours.some(({ from }) => from === to));
  const spans: WallSpan[] = [];
  const lastMidnight = wallTimeOn(endDate);
  for (let midnight: number = wallTimeOn(startDate); midnight <= lastMidnight; midnight += DAY) {
    const at = (hour: number) => (midnight + hour * HOUR) as WallTime;
    for (const [index, { from, to }] of starts.entries())
      spans.push({ start: at(from), end: at(ends[index]?.to ?? to) });
  }
  return spans;
}

/** Only the first date of a series is checked. If a clock change skips the start of a later one, it starts an hour later. */
export function findTimingFault(timing: Timing, zone: Zone): TimingFault | undefined {
  if (timing.endDate < timing.startDate) return { field: 'endDate', problem: 'range_reversed' };
  if (timing.startTime === null && timing.endTime !== null)
    return { field: 'startTime', problem: 'start_time_missing' };
  const [firstDate] = timing.isRecurring ? datesOfSeries(timing) : [timing.startDate];
  if (!firstDate) return { field: 'daysOfWeek', problem: 'series_without_day' };
  const [span] = wallSpansOf(timing.isRecurring ? onDate(timing, firstDate) : timing);
  if (!span || span.end <= span.start) return { field: 'endTime', problem: 'range_reversed' };
  const isSkipped = (wall: number) => toWallTime(zone, toInstant(zone, wall as WallTime)) !== wall;
  if (timing.startTime !== null && isSkipped(span.start)) return { field: 'startTime', problem: 'time_skipped' };
  const endsInGap = timing.endTime !== null && isSkipped(span.end) && isSkipped(span.end - MINUTE);
  return endsInGap ? { field: 'endTime', problem: 'time_skipped' } : undefined;
}

export function timingOf(zone: Zone, { start, end }: Interval): Timing {
  const minutesAt = (instant: Instant) => Math.floor((toWallTime(zone, instant) % DAY) / MINUTE);
  const dates = { startDate: dateAt(zone, start), endDate: dateAt(zone, end) };
  return {
    ...dates,
    startTime: minutesAt(start),
    endTime: minutesAt(end),
    timeSlots: [],
    isRecurring: false,
    daysOfWeek: [],
  };
}

export function wholeDays(startDate: PlainDate, endDate: PlainDate): Timing {
  return { startDate, endDate, startTime: null, endTime: null, timeSlots: [], isRecurring: false, daysOfWeek: [] };
}
