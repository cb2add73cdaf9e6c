import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { arrowGrid } from '#web/ui/arrow-grid.ts';
import { Button } from '#web/ui/button.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Columns } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { Section } from '#web/ui/section.tsx';
import { Dated, WithAge } from './dated.tsx';
import { EntryTitles } from './day-entries.tsx';
import { type DayPickerProps, DayTile } from './day-parts.tsx';
import { DaySection } from './day-section.tsx';
import { Legend } from './status.tsx';
import { useCalendarPage, VIEWS } from './use-calendar-page.ts';
import { useDays, useDaysSeenBy } from './use-days.ts';
import { WeekGrid } from './week-grid.tsx';
import { WeekTable } from './week-table.tsx';

function OtherZoneNotice({ timeZone }: { timeZone: string }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const time = formats.timeElsewhere(now, timeZone);
  return time && <Notice icon={Globe}>{t('calendar.other_zone', { time, place: placeOf(timeZone) })}</Notice>;
}

function MonthGrid({ days, selected, onSelect }: DayPickerProps) {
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
          className="relative grid min-h-11 w-full content-start rounded-sm p-0.75 pt-1 ring-primary ring-inset hover:bg-inset aria-pressed:bg-accent aria-pressed:ring-2 sm:rounded-md sm:p-1.5"
        >
          <DayTile day={day} />
          <EntryTitles date={day.date} />
        </button>
      )}
    </WeekTable>
  );
}

interface CalendarProps {
  page: ReturnType<typeof useCalendarPage>;
  query: ReturnType<typeof useDays>;
  isMine: boolean;
  children: ReactNode;
}

function Calendar({ page, query, isMine, children }: CalendarProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { view, month, selected, span, setView, select, turn, openToday } = page;
  const day = query.data?.days.find(({ date }) => date === selected);
  const Grid = view === 'month' ? MonthGrid : WeekGrid;
  const aside = (
    <>
      {day && (
        <WithAge query={query}>
          <DaySection day={day} isMine={isMine} shown={span} />
        </WithAge>
      )}
      {children}
    </>
  );
  return (
    <Columns aside={aside}>
      <Section>
        <div className="flex flex-wrap items-center gap-2">
          <Pager
            title={view === 'month' ? formats.date(month, 'month') : formats.dates(span.first, span.last)}
            previous={{ label: t(`calendar.previous_${view}`), onClick: () => turn(-1) }}
            next={{ label: t(`calendar.next_${view}`), onClick: () => turn(1) }}
          />
          <div className="flex items-center justify-between gap-2 max-sm:w-full">
            <Button onClick={openToday}>{t('calendar.today')}</Button>
            <Choice label={t('calendar.view')} look="segments" options={VIEWS} value={view} onChange={setView}>
              {(name) => <span className="px-2">{t(`calendar.${name}`)}</span>}
            </Choice>
          </div>
        </div>
        <Dated query={query} placeholder={<Skeleton className="h-120" />}>
          {({ days, timeZone }) => (
            <>
              <OtherZoneNotice timeZone={timeZone} />
              <div className="-mx-2">
                <Grid days={days} selected={selected} onSelect={select} />
              </div>
            </>
          )}
        </Dated>
        <Legend />
      </Section>
    </Columns>
  );
}

/** My calendar or a friend's, always shown in my own time zone. `children` go under the selected day. */
export function CalendarView({ userId, children }: { userId: string; children?: ReactNode }) {
  const page = useCalendarPage();
  const isMine = useAccount().user.id === userId;
  return (
    <Calendar page={page} query={useDays(userId, page.span)} isMine={isMine}>
      {children}
    </Calendar>
  );
}

/** My calendar, as someone else sees it. */
export function CalendarSeenBy({ viewerId, children }: { viewerId: string; children: ReactNode }) {
  const page = useCalendarPage();
  return (
    <Calendar page={page} query={useDaysSeenBy(viewerId, page.span)} isMine={false}>
      {children}
    </Calendar>
  );
}
