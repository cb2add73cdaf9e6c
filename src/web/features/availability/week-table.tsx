import { Fragment, type ReactNode } from 'react';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';

interface WeekTableProps<Day> {
  label: string;
  days: Day[];
  /** What goes under a week, across all its days. */
  below?: (week: Day[]) => ReactNode;
  children: (day: Day, index: number) => ReactNode;
}

/** Days in rows of seven, under the names of their weekdays. */
export function WeekTable<Day extends { date: PlainDate }>({ label, days, below, children }: WeekTableProps<Day>) {
  const formats = useFormats();
  const weeks = Array.from({ length: Math.ceil(days.length / DAYS_IN_WEEK) }, (_, week) =>
    days.slice(week * DAYS_IN_WEEK, (week + 1) * DAYS_IN_WEEK),
  );
  return (
    <table aria-label={label} className="w-full table-fixed">
      <thead>
        <tr>
          {weeks[0]?.map(({ date }) => (
            <th key={date} scope="col" className="pb-1 font-medium text-subtle text-xs">
              {formats.date(date, 'weekday')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <Fragment key={week[0]?.date}>
            <tr>
              {week.map((day) => (
                <td key={day.date} className="p-0 align-top">
                  {children(day, days.indexOf(day))}
                </td>
              ))}
            </tr>
            {below && (
              <tr className="has-[>:empty]:hidden">
                <td colSpan={DAYS_IN_WEEK} className="border-border border-b p-0">
                  {below(week)}
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
