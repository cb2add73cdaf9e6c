import { t } from 'i18next';
import { use, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { cellsOf, isByDay } from '#core/plans/grid/cells.ts';
import { isRepeatedTime, layOutDays, layOutHours } from '#core/plans/grid/layout.ts';
import { DAY } from '#core/time/instant.ts';
import { type Interval, overlaps } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { createFormats, type Formats, localeFor } from '#web/lib/i18n/formats.ts';
import { RegionContext } from '#web/lib/i18n/use-formats.ts';

type PlanGrid = NonNullable<Plan['grid']>;
export type GridProps = { plan: Plan; grid: PlanGrid };

function createView(grid: PlanGrid, formats: Formats) {
  const { stepMinutes } = grid;
  const windows = grid.windows.map((window) => ({ ...parseEnds(window), date: window.date as PlainDate }));
  const cells = cellsOf({ stepMinutes, windows });
  const dates = windows.map(({ date }) => date);
  const hours = isByDay(grid) ? undefined : layOutHours(cells, stepMinutes, formats.zone);
  const months = hours ? [] : layOutDays(dates, formats.firstWeekday);

  /** Whole days have the host's dates, and no hours. */
  function describe(time: Interval, style: 'short' | 'full' = 'full'): { day: string; hours?: string } {
    const start = dateAt(formats.zone, time.start);
    if (!hours) {
      const [first = start, ...others] = windows.filter((one) => overlaps(one, time)).map(({ date }) => date);
      const last = others.at(-1);
      return { day: last ? formats.dates(first, last, 'short') : formats.date(first, style) };
    }
    const isLong = time.end - time.start > DAY;
    const day = isLong ? formats.dates(start, dateAt(formats.zone, time.end), 'short') : formats.date(start, style);
    const times = formats.times(time);
    return { day, hours: isRepeatedTime(formats.zone, time.start) ? t('grid.second_time', { times }) : times };
  }

  const say = (time: Interval) => Object.values(describe(time)).join(', ');
  const names = new Map<Interval, string>();

  return {
    formats,
    cells,
    stepMinutes,
    hours,
    months,
    places: hours?.places ?? months.flatMap(({ weeks }) => weeks.map(({ places }) => places)),
    describe,
    say,
    /** Kept, because every cell on screen asks for its name at each step of a stroke. */
    nameOf(cell: Interval): string {
      const name = names.get(cell) ?? say(cell);
      names.set(cell, name);
      return name;
    },
  };
}

/** A grid as its viewer sees it: its cells, where each one stands, and the words for a time. */
export type GridView = ReturnType<typeof createView> & { setZone: (timeZone: string) => void };

export function useGridView(grid: PlanGrid): GridView {
  const [timeZone, setZone] = useState<string>();
  const region = use(RegionContext);
  const { language } = useTranslation().i18n;
  const formats = useMemo(
    () => createFormats(localeFor(language, navigator.languages), { ...region, timeZone: timeZone ?? region.timeZone }),
    [language, region, timeZone],
  );
  const { windows, stepMinutes } = grid;
  // The rest of the grid changes with each stroke, and plays no part here.
  return useMemo(() => ({ ...createView(grid, formats), setZone }), [windows, stepMinutes, formats]);
}
