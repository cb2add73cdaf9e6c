import { DAYS_IN_WEEK, firstOfMonth, weekAround } from '#core/time/calendar-page.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { type PlainDate, type Weekday, wallTimeOn, weekdayOf } from '#core/time/plain-date.ts';
import { dateAt, toInstant, toWallTime, type Zone } from '#core/time/zone.ts';

/** Every change of the clocks falls on a quarter of an hour. */
const QUARTER = 15 * MINUTE;

/** Lines of equal length. Each place holds the index of a cell, or null where nothing is asked. */
export type Places = (number | null)[][];

export interface HoursRow {
  /** Minutes since midnight, on the viewer's clock. */
  minute: number;
  /** The clocks have gone back, and show this time for the second time that night. */
  isRepeat: boolean;
  /** Some hours are left out between the row above and this one. */
  followsGap: boolean;
}

export interface HoursLayout {
  /** One for each column. */
  dates: PlainDate[];
  rows: HoursRow[];
  places: Places;
}

export interface MonthLayout {
  month: PlainDate;
  /** Only the weeks that hold a day that is asked about. Each has its first date, which may be in the month before. */
  weeks: { first: PlainDate; places: Places[number] }[];
}

export const isRepeatedTime = (zone: Zone, instant: Instant) => toInstant(zone, toWallTime(zone, instant)) !== instant;

function placeOf(zone: Zone, start: Instant) {
  const date = dateAt(zone, start);
  const minuteAt = (instant: Instant) => (toWallTime(zone, instant) - wallTimeOn(date)) / MINUTE;
  // The rows of a repeated hour stand together, just above the first time that is not repeated.
  let after = start;
  while (isRepeatedTime(zone, after)) after += QUARTER;
  const isRepeat = after !== start;
  const [minute, rank] = [minuteAt(start), minuteAt(after) - (isRepeat ? QUARTER / MINUTE - 1 : 0)];
  return { date, minute, isRepeat, rank, key: `${rank} ${minute}` };
}

/**
 * Puts cells, which must be in order, in the viewer's days and hours. A cell is always under the date on which it
 * starts, so hours that cross the viewer's midnight go on at the top of the next column.
 */
export function layOutHours(cells: readonly Interval[], stepMinutes: number, zone: Zone): HoursLayout {
  const placed = cells.map(({ start }) => placeOf(zone, start));
  const dates = [...new Set(placed.map(({ date }) => date))].sort();
  const lines = [...new Map(placed.map((place) => [place.key, place])).values()].sort(
    (a, b) => a.rank - b.rank || a.minute - b.minute,
  );
  const byKey = new Map(lines.map(({ key }) => [key, Array<number | null>(dates.length).fill(null)]));
  for (const [index, { key, date }] of placed.entries()) byKey.get(key)?.splice(dates.indexOf(date), 1, index);
  const rows = lines.map(({ minute, isRepeat }, row) => ({
    minute,
    isRepeat,
    followsGap: minute > (lines[row - 1]?.minute ?? minute) + stepMinutes,
  }));
  return { dates, rows, places: [...byKey.values()] };
}

/** Puts whole days, which must be in order, on the pages of a calendar. No zone plays a part. */
export function layOutDays(dates: readonly PlainDate[], firstWeekday: Weekday): MonthLayout[] {
  const months: MonthLayout[] = [];
  for (const [index, date] of dates.entries()) {
    const [month, { first }] = [firstOfMonth(date), weekAround(date, firstWeekday)];
    if (months.at(-1)?.month !== month) months.push({ month, weeks: [] });
    const weeks = months.at(-1)?.weeks ?? [];
    if (weeks.at(-1)?.first !== first) weeks.push({ first, places: Array(DAYS_IN_WEEK).fill(null) });
    weeks.at(-1)?.places.splice((weekdayOf(date) - firstWeekday + DAYS_IN_WEEK) % DAYS_IN_WEEK, 1, index);
  }
  return months;
}

export function findPlace(places: Places, index: number) {
  const row = places.findIndex((line) => line.includes(index));
  return { row, column: places[row]?.indexOf(index) ?? -1 };
}

/** The cells of the rectangle that has these two at its corners. */
export function rectangleOf(places: Places, from: number, to: number): number[] {
  const [a, b] = [findPlace(places, from), findPlace(places, to)];
  const between = <Item>(items: Item[], one: number, other: number) =>
    items.slice(Math.min(one, other), Math.max(one, other) + 1);
  return between(places, a.row, b.row).flatMap((line) =>
    between(line, a.column, b.column).filter((index) => index !== null),
  );
}

/** The cells that lie in one direction from a cell, nearest first. Empty places are passed over. */
export function cellsToward(places: Places, from: number, way: 'left' | 'right' | 'up' | 'down'): number[] {
  const { row, column } = findPlace(places, from);
  const line = way === 'left' || way === 'right' ? places[row] : places.map((each) => each[column] ?? null);
  const cells = (line ?? []).filter((index) => index !== null);
  const at = cells.indexOf(from);
  return way === 'right' || way === 'down' ? cells.slice(at + 1) : cells.slice(0, at).reverse();
}
