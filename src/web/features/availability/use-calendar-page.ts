import {
  DAYS_IN_WEEK,
  holds,
  type MonthPage,
  turnMonth,
  weekAround,
  weeksAhead,
  weeksOfMonth,
} from '#core/time/calendar-page.ts';
import { addDays, type PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { setSearchParams, useDateParam, useSearchParam } from '#web/lib/use-search-param.ts';

type View = 'month' | 'week';

/** Which weeks are open, and which day is selected in them. */
export function useCalendarPage() {
  const { firstWeekday } = useFormats();
  const today = useToday();
  const view: View = useSearchParam('view')[0] === 'week' ? 'week' : 'month';
  const selected = useDateParam('date') ?? today;
  // Selecting a day of the next month, at the foot of this one, does not turn the page.
  const month = useDateParam('month');
  const ahead = weeksAhead(today, firstWeekday);
  const monthPage = !month && holds(ahead, selected) ? ahead : weeksOfMonth(month ?? selected, firstWeekday);
  const span: MonthPage = view === 'month' ? monthPage : weekAround(selected, firstWeekday);
  const open = (date?: PlainDate, inMonth?: PlainDate) => setSearchParams({ date, month: inMonth });

  function turn(step: 1 | -1): void {
    const next = turnMonth(monthPage, step, today, firstWeekday);
    if (view === 'week') open(addDays(selected, step * DAYS_IN_WEEK));
    else open(next.month, next.month);
  }
  return {
    view,
    selected,
    span,
    isAtToday: !span.month && holds(span, today),
    setView: (next: View) => setSearchParams({ view: next === 'week' ? next : undefined, month: undefined }),
    select: (date: PlainDate) => open(date, span.month),
    turn,
    openToday: () => open(),
  };
}

export type CalendarPage = ReturnType<typeof useCalendarPage>;
