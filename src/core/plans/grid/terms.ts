import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, type Instant, MINUTE } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { MINUTES_IN_DAY } from '#core/time/time-of-day.ts';
import { instantOn, type Zone } from '#core/time/zone.ts';
import { refuseUnlessOpen } from '../answers.ts';
import { refuseFarStart } from '../edits.ts';
import { lapsesAt } from '../options.ts';
import type { PlanState } from '../plan.ts';
import { Refusal } from '../refusal.ts';
import {
  cellsOf,
  type DatedInterval,
  type Grid,
  type GridTerms,
  isByDay,
  locate,
  type Stretch,
  timesIn,
} from './cells.ts';
import { INKS, type Painting } from './painting.ts';

function windowsOf({ dates, startTime, endTime }: GridTerms, zone: Zone): DatedInterval[] {
  const [from, to] = [(startTime ?? 0) * MINUTE, (endTime ?? 0) * MINUTE];
  const startOf = (date?: PlainDate) => (date ? instantOn(zone, date, from) : Infinity);
  // An end that a clock change skips is read as an hour later, which could reach into the next window.
  const endOf = (date: PlainDate, next?: PlainDate) =>
    Math.min(instantOn(zone, date, to > from ? to : to + DAY), startOf(next));
  return dates
    .map((date, index) => ({ date, start: startOf(date), end: endOf(date, dates[index + 1]) }))
    .filter(({ start, end }) => start < end);
}

/** The dates are put in order, each once. With whole days, the times are dropped and the length is rounded up to days. */
export function gridFrom(wanted: GridTerms, zone: Zone): Grid {
  const dates = [...new Set(wanted.dates)].sort();
  const { startTime, endTime, stepMinutes, minutes } = isByDay(wanted)
    ? {
        ...wanted,
        startTime: null,
        endTime: null,
        minutes: Math.ceil(wanted.minutes / MINUTES_IN_DAY) * MINUTES_IN_DAY,
      }
    : wanted;
  const terms = { dates, startTime, endTime, stepMinutes, minutes };
  return { ...terms, windows: windowsOf(terms, zone) };
}

function refuseBadGrid(grid: Grid, former: Grid | null, now: Instant): void {
  const field = 'grid';
  if (!isByDay(grid) && (grid.startTime === null || grid.endTime === null))
    throw new Refusal({ problem: 'grid_hours_missing', field });
  const last = timesIn(grid).at(-1);
  if (!last) throw new Refusal({ problem: 'grid_too_small', field });
  const hasNewPastDay = grid.windows.some(({ date, end }) => end <= now && !former?.dates.includes(date));
  if (hasNewPastDay || lapsesAt(last) <= now) throw new Refusal({ problem: 'already_past', field });
  refuseFarStart(last.start, now, field);
}

/** A cell that covers several takes the first of these that any of them has. */
const WEAKEST_FIRST = [INKS.no, INKS.blank, INKS.if_need_be, INKS.calendar, INKS.yes];

function inkOver(painting: Painting, { from, to }: Stretch): string | undefined {
  if (to - from === 1) return painting[from];
  const inks = painting.slice(from, to);
  return WEAKEST_FIRST.find((ink) => inks.includes(ink));
}

/** Makes a poll with no options a grid, or gives a grid other days and hours. What was painted stays where it still fits. */
export function withGrid(plan: PlanState, wanted: GridTerms, now: Instant): PlanState {
  refuseUnlessOpen(plan, 'polling', now, true);
  if (plan.options.length > 0) throw new Refusal({ code: 'not_a_grid' });
  const [former, grid] = [plan.grid, gridFrom(wanted, ianaZone(plan.timeZone))];
  if (JSON.stringify(grid) === JSON.stringify(former)) return plan;
  refuseBadGrid(grid, former, now);
  if (!former) return { ...plan, grid };
  const sources = cellsOf(grid).map((cell) => locate(former, cell));
  const carry = (painting: Painting) =>
    sources.map((source) => (source && inkOver(painting, source)) ?? INKS.blank).join('');
  // Someone who was asked about none of this time has not answered, and must not count as missing.
  const isAllNew = sources.every((source) => !source);
  const participants = plan.participants.map((one) =>
    one.painted === null ? one : { ...one, painted: isAllNew ? null : carry(one.painted) },
  );
  return { ...plan, grid, participants };
}
