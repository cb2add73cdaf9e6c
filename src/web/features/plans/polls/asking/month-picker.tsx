import { type ReactNode, useMemo, useState } from 'react';
import { DayPicker, type DayPickerProps } from 'react-day-picker';
import { useTranslation } from 'react-i18next';
import { DAYS_IN_WEEK, type DateSpan, datesOf, holds, spanFrom, weekAround } from '#core/time/calendar-page.ts';
import { addDays, daysBetween, type PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { Pager } from '#web/ui/pager.tsx';
import { PAINTED_GRID, usePaint } from '#web/ui/paint.ts';
import { Swipe } from '#web/ui/swipe.tsx';
import { spanBetween } from './dates-draft.ts';
import { DayFace, ShownDays } from './day-face.tsx';
import { type Question, useOutlooks } from './use-outlooks.ts';

const DAYS_IN_PAGE = 6 * DAYS_IN_WEEK;

/** The picker counts in the device's own days, so a date goes in and comes out with no zone in between. */
const toDay = (date: PlainDate) => new Date(`${date}T00:00`);
const toDate = (day: Date) =>
  new Date(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate())).toISOString().slice(0, 10) as PlainDate;

const pageAround = (date: PlainDate, origin: PlainDate) =>
  spanFrom(addDays(origin, Math.floor(daysBetween(origin, date) / DAYS_IN_PAGE) * DAYS_IN_PAGE), DAYS_IN_PAGE);

/** Tells the picker that its months are runs of six weeks from `origin`. So on the 31st, the weeks to come are on screen. */
function rollingMonths(origin: PlainDate): DayPickerProps['dateLib'] {
  const pageOf = (day: Date) => pageAround(toDate(day), origin);
  return {
    startOfMonth: (day) => toDay(pageOf(day).first),
    endOfMonth: (day) => toDay(pageOf(day).last),
    isSameMonth: (a, b) => pageOf(a).first === pageOf(b).first,
    addMonths: (day, count) => toDay(addDays(toDate(day), count * DAYS_IN_PAGE)),
  };
}

const COMPONENTS = { DayButton: DayFace, MonthCaption: () => <></> };
const CLASSES = {
  month_grid: 'w-full table-fixed',
  weekday: 'pb-1.5 font-medium text-subtle text-xs',
  day: 'p-0',
};

interface MonthPickerProps {
  chosen: DateSpan[];
  taken?: DateSpan[];
  /** A day of the page that opens first. By default it is the first that is chosen, or else today. */
  opensOn?: PlainDate;
  question: Question;
  /** A tap gives the same day twice. */
  onStroke: (from: PlainDate, to: PlainDate) => void;
  /** Goes under the days, and is given those of the page that can be picked. */
  children?: (dates: PlainDate[]) => ReactNode;
}

/** Six weeks of days to tap or to drag across, with who is free on each. */
export function MonthPicker({ chosen, taken = [], opensOn, question, onStroke, children }: MonthPickerProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const today = useToday();
  const origin = weekAround(today, formats.firstWeekday).first;
  const dateLib = useMemo(() => rollingMonths(origin), [origin]);
  const fromToday = (date: string) => (date > today ? date : today) as PlainDate;
  const [dayOfPage, setDayOfPage] = useState(opensOn ?? chosen.map(({ first }) => first).sort()[0] ?? today);
  const page = pageAround(fromToday(dayOfPage), origin);
  const opening = fromToday(page.first);
  const dates = datesOf({ ...page, first: opening });
  const outlooks = useOutlooks(dates, question);
  const { ref, stroke } = usePaint(
    ({ from, to }) => (from >= today || to >= today) && onStroke(fromToday(from), fromToday(to)),
  );
  const wet = stroke ? [spanBetween(fromToday(stroke.from), fromToday(stroke.to))] : [];
  const canTurn = (step: number) => step > 0 || page.first > origin;
  const turn = (step: number) => setDayOfPage(addDays(page.first, step * DAYS_IN_PAGE));
  const title = formats.dates(opening, page.last, page.last < addDays(today, 300) ? 'monthName' : 'month');
  return (
    <div>
      <Pager
        title={title}
        previous={{ label: t('poll_form.earlier'), disabled: !canTurn(-1), onClick: () => turn(-1) }}
        next={{ label: t('poll_form.later'), onClick: () => turn(1) }}
      />
      <Swipe onTurn={turn} canTurn={canTurn}>
        <div ref={ref} className={`-mx-0.5 max-[22rem]:-mx-2.5 ${PAINTED_GRID}`}>
          <ShownDays value={{ chosen: [...chosen, ...wet], taken, outlooks, opening }}>
            <DayPicker
              mode="multiple"
              selected={dates.filter((date) => chosen.some((span) => holds(span, date))).map(toDay)}
              onSelect={(_, day) => onStroke(toDate(day), toDate(day))}
              month={toDay(page.first)}
              onMonthChange={(day) => setDayOfPage(toDate(day))}
              today={toDay(today)}
              disabled={{ before: toDay(today) }}
              weekStartsOn={(formats.firstWeekday % DAYS_IN_WEEK) as DayPickerProps['weekStartsOn']}
              hideNavigation
              dateLib={dateLib}
              components={COMPONENTS}
              classNames={CLASSES}
              formatters={{ formatWeekdayName: (day) => formats.date(toDate(day), 'weekday') }}
              labels={{ labelGrid: () => title }}
            />
          </ShownDays>
        </div>
      </Swipe>
      {children?.(dates)}
    </div>
  );
}
