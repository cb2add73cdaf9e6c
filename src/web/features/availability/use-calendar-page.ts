import { DAYS_IN_WEEK, firstOfMonth, monthAround, weekAround } from '#core/time/calendar-page.ts';
import { addDays, addMonths, type PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { setSearchParams, useDateParam, useSearchParam } from '#web/lib/use-search-param.ts';

export const VIEWS = ['month', 'week'] as const;

/** Which month or week is open, and which day is selected in it. */
export function useCalendarPage() {
  const { firstWeekday } = useFormats();
  const today = useToday();
  const [viewParam, setView] = useSearchParam('view');
  const view = VIEWS.find((name) => name === viewParam) ?? 'month';
  const selected = useDateParam('date') ?? today;
  // Selecting a day of the next month, at the foot of this one, does not turn the page.
  const month = useDateParam('month') ?? selected;
  const open = (date: PlainDate | undefined) => setSearchParams({ date, month: undefined });
  return {
    view,
    month,
    selected,
    span: view === 'month' ? monthAround(month, firstWeekday) : weekAround(selected, firstWeekday),
    setView,
    select: (date: PlainDate) => setSearchParams({ date, month: view === 'month' ? firstOfMonth(month) : undefined }),
    turn: (pages: number) => open(view === 'month' ? addMonths(month, pages) : addDays(selected, pages * DAYS_IN_WEEK)),
    openToday: () => open(undefined),
  };
}
