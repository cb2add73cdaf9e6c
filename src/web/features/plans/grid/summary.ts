import type { Plan } from '#contract/plans/shapes.ts';
import { isByDay } from '#core/plans/grid/cells.ts';
import { MINUTE } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { MINUTES_IN_DAY } from '#core/time/time-of-day.ts';
import { dateAt } from '#core/time/zone.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';

/** A poll that was called off still has its grid, but there is nothing left to paint. */
export const openGridOf = ({ state, grid }: Plan) => (state === 'polling' && grid) || undefined;

/** "18 – 23 Jan · 2 hr": the days that are asked about, and the length of the plan. */
export function summarizeGrid(formats: Formats, plan: Plan): string | undefined {
  const grid = openGridOf(plan);
  const [first, last] = [grid?.windows[0], grid?.windows.at(-1)];
  if (!grid || !first || !last) return undefined;
  if (isByDay(grid))
    return `${formats.dates(first.date as PlainDate, last.date as PlainDate)} · ${formats.days(grid.minutes / MINUTES_IN_DAY)}`;
  const dates = formats.dates(
    dateAt(formats.zone, Date.parse(first.start)),
    dateAt(formats.zone, Date.parse(last.end) - 1),
  );
  return `${dates} · ${formats.duration(grid.minutes * MINUTE)}`;
}
