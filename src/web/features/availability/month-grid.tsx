import { useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import { useToday } from '#web/lib/use-now.ts';
import { arrowGrid } from '#web/ui/arrow-grid.ts';
import { paintCell } from '#web/ui/paint.ts';
import { DayEntries, WeekEntries } from './day-entries.tsx';
import { DayTile } from './day-parts.tsx';
import { CommonMark, CommonWords } from './overlay/common-mark.tsx';
import { type GridProps, SlotCell } from './slot-cell.tsx';
import { WeekTable } from './week-table.tsx';

export function MonthGrid({ days, selected, onSelect, wetKeys, common }: GridProps) {
  const { t } = useTranslation();
  const today = useToday();
  const entriesOn = useContext(DayEntries);
  const selectedIndex = days.findIndex(({ date }) => date === selected);
  const cell = arrowGrid(DAYS_IN_WEEK, Math.max(selectedIndex, 0), (index) => onSelect(days[index]?.date ?? selected));
  return (
    <WeekTable
      label={t('calendar.month')}
      days={days}
      below={(week) => <WeekEntries dates={week.map(({ date }) => date)} view="month" />}
    >
      {(day, index) => (
        <button
          type="button"
          {...cell(index)}
          {...paintCell(day.date)}
          aria-pressed={day.date === selected}
          aria-current={day.date === today && 'date'}
          className="relative block min-h-11 w-full rounded-[0.75rem] p-0.5 pt-1 -outline-offset-1 hover:bg-wash"
        >
          <DayTile day={day} isSelected={day.date === selected} isUnder={common !== undefined}>
            {(slot) => (
              <>
                {common && <CommonMark common={common} slot={slot} />}
                <SlotCell slot={slot} wetKeys={wetKeys} />
              </>
            )}
          </DayTile>
          <span className="sr-only empty:hidden">{entriesOn(day.date).map(({ title }) => `, ${title}`)}</span>
          {common && <CommonWords common={common} date={day.date} />}
        </button>
      )}
    </WeekTable>
  );
}
