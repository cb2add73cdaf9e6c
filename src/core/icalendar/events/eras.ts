import { DAY, type Instant, roundDown } from '#core/time/instant.ts';
import { atWall, instantOf, type Time, wallIn } from '../values/time.ts';
import { type CalendarEvent, changesFuture } from './event.ts';
import { startNamedBy } from './occurrence-id.ts';
import type { Override } from './versions.ts';

/** A stretch of a series, by original starts. Each THISANDFUTURE override begins a new one. */
export interface Era {
  from: Instant;
  to: Instant;
  /** Gives the occurrences their length and status. */
  model: CalendarEvent;
  /** In wall time, so that a series moved to 10:00 stays there when the clocks change. */
  shift: number;
}

export function erasOf(series: CalendarEvent, overrides: Override[]): Era[] {
  const changes = overrides.filter(({ event }) => changesFuture(event.component)).map((one) => changeBy(one, series));
  const starts = [{ from: -Infinity, model: series, shift: 0 }, ...changes.sort((a, b) => a.from - b.from)];
  return starts.map(({ from, model, shift }, index) => ({
    from,
    to: starts[index + 1]?.from ?? Infinity,
    model,
    shift,
  }));
}

function changeBy({ event, id }: Override, series: CalendarEvent): Omit<Era, 'to'> {
  const original = startNamedBy(id, series);
  const { zone, isDate } = series.start;
  const wall = event.start.isDate || isDate ? event.start.wall : wallIn(zone, event.start);
  return { from: instantOf(original), model: event, shift: wall - wallIn(zone, original) };
}

export function shiftedStart(start: Time, { model, shift }: Era, series: CalendarEvent): Time {
  const wall = wallIn(series.start.zone, start) + shift;
  if (model.start.isDate) return atWall(model.start, roundDown(wall, DAY));
  return atWall(series.start.isDate ? model.start : series.start, wall);
}
