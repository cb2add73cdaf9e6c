import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isInYearAhead, MONTHS_AHEAD } from '#core/availability/horizon.ts';
import { DAYS_IN_WEEK, datesOf, firstOfMonth, monthAround, weekAround } from '#core/time/calendar-page.ts';
import { addMonths, type PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { arrowGrid } from '#web/ui/arrow-grid.ts';
import { Pager } from '#web/ui/pager.tsx';
import { Swipe } from '#web/ui/swipe.tsx';
import { WeekTable } from './week-table.tsx';

interface DateGridProps {
  label: string;
  dates: PlainDate[];
  isInReach?: (date: PlainDate) => boolean;
  isPressed?: (date: PlainDate) => boolean;
  onPick: (date: PlainDate, index: number) => void;
  /** What goes under a day's number. */
  children?: (date: PlainDate, index: number) => ReactNode;
}

/** The arrow keys only move the focus. A tap, Enter or Space picks a date. */
export function DateGrid({ label, dates, isInReach = () => true, isPressed, onPick, children }: DateGridProps) {
  const formats = useFormats();
  const [active, setActive] = useState(Math.max(dates.findIndex(isInReach), 0));
  const cell = arrowGrid(DAYS_IN_WEEK, Math.min(active, dates.length - 1), setActive);
  return (
    <WeekTable label={label} days={dates.map((date) => ({ date }))}>
      {({ date }, index) => (
        <button
          type="button"
          {...cell(index)}
          onClick={() => {
            setActive(index);
            if (isInReach(date)) onPick(date, index);
          }}
          aria-disabled={!isInReach(date)}
          aria-pressed={isPressed?.(date)}
          className="relative grid min-h-11 w-full content-center gap-0.5 rounded-md border-(--surface) border-2 py-1 font-semibold text-sm hover:bg-inset aria-disabled:opacity-35 aria-pressed:bg-primary aria-pressed:text-on-primary"
        >
          <span className="sr-only">{formats.date(date, 'full')}</span>
          <span aria-hidden="true">{formats.date(date, 'day')}</span>
          {children?.(date, index)}
        </button>
      )}
    </WeekTable>
  );
}

/** A month at a time, from the current week to the end of the year ahead. */
export function DatePicker(grid: Omit<DateGridProps, 'dates' | 'isInReach'>) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const [page, setPage] = useState(0);
  const thisWeek = weekAround(today, formats.firstWeekday);
  const month = addMonths(firstOfMonth(today), page);
  return (
    <div>
      <Pager
        title={formats.date(month, 'month')}
        previous={{ label: t('calendar.previous_month'), disabled: page === 0, onClick: () => setPage(page - 1) }}
        next={{ label: t('calendar.next_month'), disabled: page === MONTHS_AHEAD, onClick: () => setPage(page + 1) }}
      />
      <Swipe
        canTurn={(step) => page + step >= 0 && page + step <= MONTHS_AHEAD}
        onTurn={(step) => setPage(page + step)}
      >
        <DateGrid
          key={month}
          dates={datesOf(monthAround(month, formats.firstWeekday)).filter((date) => date >= thisWeek.first)}
          isInReach={(date) => isInYearAhead(date, today)}
          {...grid}
        />
      </Swipe>
    </div>
  );
}
