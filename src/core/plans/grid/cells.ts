import { MINUTE } from '#core/time/instant.ts';
import { firstEndingAfter, type Interval } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { MINUTES_IN_DAY } from '#core/time/time-of-day.ts';
import type { OptionTime } from '../options.ts';

/** The last step makes each day one cell. */
export const GRID_STEPS = [15, 30, 60, MINUTES_IN_DAY] as const;

/** What the host asks for, by the clocks of the poll's zone. */
export interface GridTerms {
  dates: PlainDate[];
  /** In minutes since midnight, and null with whole days. An end that is not after the start is on the next day. */
  startTime: number | null;
  endTime: number | null;
  stepMinutes: (typeof GRID_STEPS)[number];
  /** The length of the plan. */
  minutes: number;
}

/** A stretch of time that belongs to one of the host's dates. */
export interface DatedInterval extends Interval {
  date: PlainDate;
}

export interface Grid extends GridTerms {
  /** The hours of each date, soonest first. They are stored, so that new zone rules cannot shift what was painted. */
  windows: DatedInterval[];
}

type Cut = Pick<Grid, 'stepMinutes' | 'windows'>;

export const isByDay = ({ stepMinutes }: { stepMinutes: number }) => stepMinutes === MINUTES_IN_DAY;

const cut = new WeakMap<Cut, DatedInterval[]>();

/**
 * Cells step through each window in real time, so a night on which the clocks change has more of them or fewer.
 * The last cell of a window is short if the step does not divide it.
 */
export function cellsOf(grid: Cut): DatedInterval[] {
  if (isByDay(grid)) return grid.windows;
  const step = grid.stepMinutes * MINUTE;
  const cells =
    cut.get(grid) ??
    grid.windows.flatMap(({ date, start, end }) =>
      Array.from({ length: Math.ceil((end - start) / step) }, (_, index) => ({
        date,
        start: start + index * step,
        end: Math.min(start + (index + 1) * step, end),
      })),
    );
  cut.set(grid, cells);
  return cells;
}

/** A time in the grid, with the cells that it touches: from the index `from`, up to but not including `to`. */
export interface Stretch extends Interval {
  from: number;
  to: number;
}

/** Undefined if any part of `time` lies outside the grid. */
export function locate(grid: Cut, { start, end }: Interval): Stretch | undefined {
  let coveredUntil = start;
  for (const window of grid.windows)
    if (window.start <= coveredUntil && coveredUntil < window.end) coveredUntil = window.end;
  if (end <= start || coveredUntil < end) return undefined;
  const cells = cellsOf(grid);
  return { start, end, from: firstEndingAfter(cells, start), to: firstEndingAfter(cells, end - 1) + 1 };
}

/** `firstDate` is set with whole days, as it is for an option. */
export type GridTime = Stretch & { firstDate: PlainDate | null };

const offered = new WeakMap<Grid, GridTime[]>();

/** Every time at which the plan would fit, one for each cell that it can start in. It may run on into the next window. */
export function timesIn(grid: Grid): GridTime[] {
  const cells = cellsOf(grid);
  const days = grid.minutes / MINUTES_IN_DAY;
  // A whole day is not always 24 hours long, so days are counted and not timed.
  const endOf = (start: number, index: number) =>
    isByDay(grid) ? (cells[index + days - 1]?.end ?? start) : start + grid.minutes * MINUTE;
  const timeFrom = ({ start, date }: DatedInterval, index: number) => {
    const stretch = locate(grid, { start, end: endOf(start, index) });
    return stretch ? { ...stretch, firstDate: isByDay(grid) ? date : null } : [];
  };
  const times = offered.get(grid) ?? cells.flatMap(timeFrom);
  offered.set(grid, times);
  return times;
}

/** A whole day keeps its date, so that it can be looked up on the calendar owner's own clock. */
export const timeOfCell = (grid: { stepMinutes: number }, { start, end, date }: DatedInterval): OptionTime =>
  isByDay(grid) ? { start, end, firstDate: date, lastDate: date } : { start, end, firstDate: null, lastDate: null };
