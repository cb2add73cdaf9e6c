import { useTranslation } from 'react-i18next';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import { useToday } from '#web/lib/use-now.ts';
import { arrowGrid } from '#web/ui/arrow-grid.ts';
import { EntryTitles } from './day-entries.tsx';
import { type DayPickerProps, DayTile } from './day-parts.tsx';
import { WeekTable } from './week-table.tsx';

export function MonthGrid({ days, selected, onSelect }: DayPickerProps) {
  const { t } = useTranslation();
  const today = useToday();
  const selectedIndex = days.findIndex(({ date }) => date === selected);
  const cell = arrowGrid(DAYS_IN_WEEK, selectedIndex, (index) => onSelect(days[index]?.date ?? selected));
  return (
    <WeekTable label={t('calendar.month')} days={days}>
      {(day, index) => (
        <button
          type="button"
          {...cell(index)}
          aria-pressed={day.date === selected}
          aria-current={day.date === today && 'date'}
          className="relative grid min-h-11 w-full content-start rounded-sm p-0.75 pt-1 ring-primary ring-inset hover:bg-muted aria-pressed:bg-accent aria-pressed:ring-2 sm:rounded-md sm:p-1.5"
        >
          <DayTile day={day} />
          <EntryTitles date={day.date} />
        </button>
      )}
    </WeekTable>
  );
}
