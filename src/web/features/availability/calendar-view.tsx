import { type MouseEvent, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '#web/features/accounts/account.tsx';
import { prefersReducedMotion } from '#web/lib/device/media.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Skeleton } from '#web/ui/loading.tsx';
import { Stack } from '#web/ui/page.tsx';
import { PAINTED_GRID } from '#web/ui/paint.ts';
import { Swipe } from '#web/ui/swipe.tsx';
import { CalendarControls } from './calendar-controls.tsx';
import { Dated, WithAge } from './dated.tsx';
import { DaySection } from './day-section.tsx';
import { useSlotPainting } from './marks/use-slot-painting.ts';
import { MonthGrid } from './month-grid.tsx';
import { CommonDay, CommonSummary } from './overlay/common-rows.tsx';
import { OverlayChips } from './overlay/overlay-chips.tsx';
import { useOverlay } from './overlay/use-overlay.ts';
import type { GridProps } from './slot-cell.tsx';
import { type CalendarPage, useCalendarPage } from './use-calendar-page.ts';
import { useDays, useDaysSeenBy } from './use-days.ts';
import { WeekGrid } from './week-grid.tsx';

function OtherZone({ timeZone }: { timeZone: string }) {
  const { t } = useTranslation();
  const time = useFormats().timeElsewhere(useNow(), timeZone);
  return time && <p className="text-sm text-subtle">{t('calendar.other_zone', { time, place: placeOf(timeZone) })}</p>;
}

type PageGridProps = Omit<GridProps, 'selected' | 'onSelect'> & { page: CalendarPage };

function PageGrid({ page, ...grid }: PageGridProps) {
  const Grid = page.view === 'month' ? MonthGrid : WeekGrid;
  return <Grid {...grid} selected={page.selected} onSelect={page.select} />;
}

function PaintedGrid({ page, days, common }: PageGridProps) {
  const { ref, ...painted } = useSlotPainting(days, page.span);
  return (
    <div ref={ref} className={PAINTED_GRID}>
      <PageGrid page={page} {...painted} common={painted.wetKeys ? undefined : common} />
    </div>
  );
}

interface CalendarProps {
  page: CalendarPage;
  query: ReturnType<typeof useDays>;
  isMine?: boolean;
  common?: GridProps['common'];
  /** What goes above the controls, between them and the grid, and in the selected day. */
  above?: ReactNode;
  summary?: ReactNode;
  inDay?: ReactNode;
  children?: ReactNode;
}

function Calendar({ page, query, isMine = false, common, above, summary, inDay, children }: CalendarProps) {
  const { t } = useTranslation();
  const detail = useRef<HTMLDivElement>(null);
  const day = query.data?.days.find(({ date }) => date === page.selected);
  const Grid = isMine ? PaintedGrid : PageGrid;

  // On a phone the day's detail is under the grid, where a tap on a day would seem to do nothing.
  function revealDetail({ target, detail: clicks }: MouseEvent): void {
    if (clicks === 0 || !(target instanceof Element && target.closest('[data-paint]'))) return;
    const behavior = prefersReducedMotion() ? 'auto' : 'smooth';
    detail.current?.scrollIntoView({ block: 'nearest', behavior });
  }
  return (
    <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_19rem] xl:gap-x-8">
      {above && <div className="-mb-4 flex min-w-0 flex-col gap-2 empty:hidden xl:col-span-2 xl:-mb-2">{above}</div>}
      <div className="flex min-w-0 flex-col gap-2">
        <CalendarControls page={page} />
        {summary}
        <Swipe onTurn={page.turn}>
          <div className="flex flex-col gap-2" onClickCapture={revealDetail}>
            <Dated query={query} placeholder={<Skeleton className="pointer-events-none h-112 sm:h-150" />}>
              {({ days, timeZone }) => (
                <>
                  <OtherZone timeZone={timeZone} />
                  {/* All the days ask this one container for their width, because a container for each would slow the layout. */}
                  <div className="@container/days -mx-0.5">
                    <Grid page={page} days={days} common={common} />
                  </div>
                </>
              )}
            </Dated>
          </div>
        </Swipe>
        {isMine && (
          <p className="text-center text-subtle text-xs">
            <span className="pointer-fine:hidden">{t('marks.hold_hint')}</span>
            <span className="pointer-fine:inline hidden">{t('marks.drag_hint')}</span>
          </p>
        )}
      </div>
      <div className="relative">
        <div ref={detail} className="absolute top-0 h-48" />
        <Stack>
          {day && (
            <WithAge query={query}>
              <DaySection day={day} isMine={isMine} shown={page.span}>
                {inDay}
              </DaySection>
            </WithAge>
          )}
          {children}
        </Stack>
      </div>
    </div>
  );
}

interface MyCalendarProps {
  notice: ReactNode;
  /** The selected day's plans. */
  dayPlans: ReactNode;
  /** What goes under the selected day. */
  children: ReactNode;
}

/** My own calendar, which I can mark, and lay a friend or a group over. */
export function MyCalendar({ notice, dayPlans, children }: MyCalendarProps) {
  const page = useCalendarPage();
  const overlay = useOverlay(page.span);
  return (
    <Calendar
      isMine
      page={page}
      query={useDays(useAccount().user.id, page.span)}
      common={overlay?.common}
      above={
        <>
          {notice}
          <OverlayChips chosen={overlay?.company} />
        </>
      }
      summary={overlay && <CommonSummary overlay={overlay} />}
      inDay={
        <>
          {dayPlans}
          {overlay && <CommonDay overlay={overlay} date={page.selected} />}
        </>
      }
    >
      {children}
    </Calendar>
  );
}

/** A friend's calendar, in my own time zone. */
export function FriendCalendar({ userId }: { userId: string }) {
  const page = useCalendarPage();
  return <Calendar page={page} query={useDays(userId, page.span)} />;
}

/** My calendar, as someone else sees it. */
export function CalendarSeenBy({
  viewerId,
  caption,
  children,
}: {
  viewerId: string;
  caption: string;
  children: ReactNode;
}) {
  const page = useCalendarPage();
  return (
    <Calendar
      page={page}
      query={useDaysSeenBy(viewerId, page.span)}
      summary={<p className="text-sm text-subtle">{caption}</p>}
    >
      {children}
    </Calendar>
  );
}
