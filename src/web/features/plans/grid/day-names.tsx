import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import type { HoursLayout } from '#core/plans/grid/layout.ts';
import { addDays } from '#core/time/plain-date.ts';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import type { GridView } from './view.ts';

export interface DayNamesProps {
  view: GridView;
  hours: HoursLayout;
  /** Paints the whole of a day. The keyboard does that with Shift and Page Down. */
  onDay?: (cells: number[]) => void;
}

/** The heading of a board of hours, with one name for each column. */
export function DayNames({ view: { formats }, hours: { dates, places }, onDay }: DayNamesProps) {
  const { t } = useTranslation();
  return dates.map((date, column) => {
    const before = dates[column - 1];
    const opensMonth = before !== undefined && before.slice(0, 7) !== date.slice(0, 7);
    const className = clsx(
      'flex h-11 min-w-0 flex-col items-center justify-center whitespace-nowrap border-border',
      before && addDays(before, 1) !== date && 'border-l',
    );
    const name = (
      <>
        <span className="text-2xs text-subtle">{formats.date(date, 'weekday')}</span>
        <span className={clsx('font-bold leading-5', opensMonth && 'text-2xs')}>
          {formats.date(date, opensMonth ? 'dayMonth' : 'day')}
        </span>
      </>
    );
    return onDay ? (
      <button
        key={date}
        type="button"
        tabIndex={-1}
        {...REPEATABLE}
        aria-label={t('grid.whole_day', { day: formats.date(date, 'full') })}
        onClick={() => onDay(places.flatMap((line) => line[column] ?? []))}
        className={className}
      >
        {name}
      </button>
    ) : (
      <span key={date} aria-hidden="true" className={className}>
        {name}
      </span>
    );
  });
}
