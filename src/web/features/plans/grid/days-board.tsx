import type { RefObject } from 'react';
import { DAYS_IN_WEEK, datesOf, spanFrom } from '#core/time/calendar-page.ts';
import { addDays } from '#core/time/plain-date.ts';
import { PAINTED_GRID } from '#web/ui/paint.ts';
import { type BoardProps, Cell } from './cell.tsx';

/** Whole days, on the pages of a calendar. Days that are not asked about are only a faint number. */
export function DaysBoard({ view, lookOf, active, ref }: BoardProps & { ref: RefObject<HTMLDivElement | null> }) {
  const { formats, months, cells } = view;
  return (
    <div ref={ref} className={`flex scroll-my-12 flex-col gap-3 [--cell-height:60px] ${PAINTED_GRID}`}>
      {months.map(({ month, weeks }) => (
        <div key={month} className="grid grid-cols-7 text-center">
          <p className="col-span-7 text-left font-bold text-lg tracking-tight first-letter:uppercase">
            {formats.date(month, 'month')}
          </p>
          {datesOf(spanFrom(weeks[0]?.first ?? month, DAYS_IN_WEEK)).map((date) => (
            <span key={date} aria-hidden="true" className="py-1 text-2xs text-subtle">
              {formats.date(date, 'weekday')}
            </span>
          ))}
          {weeks.flatMap(({ first, places }) =>
            places.map((index, weekday) => {
              const [date, cell] = [addDays(first, weekday), cells[index ?? -1]];
              const day = formats.date(date, 'day');
              return cell && index !== null ? (
                <Cell
                  key={date}
                  {...lookOf(index)}
                  {...{ index, day }}
                  name={view.nameOf(cell)}
                  isActive={index === active}
                />
              ) : (
                <span key={date} aria-hidden="true" className="pt-2.5 text-sm text-subtle">
                  {date.slice(0, 7) === month.slice(0, 7) && day}
                </span>
              );
            }),
          )}
        </div>
      ))}
    </div>
  );
}
