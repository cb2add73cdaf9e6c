import clsx from 'clsx';
import { CalendarDays, ChevronLeft, ChevronRight, Columns3 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { MonthPage } from '#core/time/calendar-page.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button, TEXT_ACTION } from '#web/ui/button.tsx';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import type { CalendarPage } from './use-calendar-page.ts';

const titleOf = ({ month, first, last }: MonthPage, formats: Formats) =>
  month ? formats.date(month, 'month') : formats.datesWithoutYears(first, last);

/** The one row above a calendar: what is open, the way to other pages, and the other view. */
export function CalendarControls({ page }: { page: CalendarPage }) {
  const { t } = useTranslation();
  const { view, span, isAtToday, setView, turn, openToday } = page;
  const other = view === 'month' ? 'week' : 'month';
  return (
    <div className="flex items-center">
      <div className="flex min-w-0 grow flex-col items-start sm:flex-row sm:items-baseline sm:gap-3">
        <h2 aria-live="polite" className="text-lg/5 first-letter:uppercase max-[22rem]:text-sm/4 lg:text-xl">
          {titleOf(span, useFormats())}
        </h2>
        {/* It stays in the page once it has been pressed, to keep the focus. */}
        <span className={clsx('flex', isAtToday && 'not-has-focus-visible:sr-only')}>
          <button type="button" onClick={openToday} className={TEXT_ACTION}>
            {t('calendar.today')}
          </button>
        </span>
      </div>
      <IconButton icon={ChevronLeft} label={t(`calendar.previous_${view}`)} onClick={() => turn(-1)} {...REPEATABLE} />
      <IconButton icon={ChevronRight} label={t(`calendar.next_${view}`)} onClick={() => turn(1)} {...REPEATABLE} />
      <Button
        icon={other === 'week' ? Columns3 : CalendarDays}
        onClick={() => setView(other)}
        className="ml-1 shrink-0 max-sm:px-3 max-[24rem]:[&>svg]:hidden"
      >
        {t(`calendar.${other}`)}
      </Button>
    </div>
  );
}
