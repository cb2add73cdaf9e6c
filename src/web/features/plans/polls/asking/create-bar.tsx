import clsx from 'clsx';
import { t } from 'i18next';
import { isByDay } from '#core/plans/grid/cells.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { SubmitButton } from '#web/ui/form.tsx';
import { MAIN_ACTION } from '#web/ui/page.tsx';
import { type DatesDraft, type Hours, hoursOf, placeHours, spanBetween } from './dates-draft.ts';
import type { GridDraft } from './grid-draft.ts';

interface Summary {
  /** How many dates or days are chosen, if any are. */
  chosen?: string;
  /** The hours that all of them have, or null if they are whole days. It is left out if they differ. */
  hours?: Hours | null;
}

export function summaryOfDates(draft: DatesDraft): Summary {
  const all = draft.offers.map((offer) => hoursOf(draft, offer));
  if (all.length === 0) return {};
  const areSame = new Set(all.map((hours) => JSON.stringify(hours))).size === 1;
  return { chosen: t('poll_form.dates', { count: all.length }), hours: areSame ? all[0] : undefined };
}

export function summaryOfGrid(draft: GridDraft): Summary {
  const count = draft.dates.length;
  return count > 0 ? { chosen: t('poll_form.days', { count }), hours: isByDay(draft) ? null : draft.hours } : {};
}

/** On a phone it reaches down behind the tabs, so that nothing shows between the two. */
const BAR = clsx(
  'sticky bottom-0 z-10 -mx-4 flex items-center justify-between gap-3 px-4 py-2 bg-background/60 backdrop-blur-2xl [@media(max-height:30rem)]:static',
  'max-lg:-mb-17 max-lg:pb-[calc(4.75rem+env(safe-area-inset-bottom))] lg:justify-end lg:gap-6 lg:py-4',
  'xl:ml-auto xl:rounded-lg',
);

/** The form's button, which stays in reach. It says what will be asked, as the hours may be off screen. */
export function CreateBar({ chosen, hours, isBusy }: Summary & { isBusy: boolean }) {
  const formats = useFormats();
  const today = useToday();
  const time = hours && placeHours(formats.zone, spanBetween(today, today), hours);
  return (
    <div {...MAIN_ACTION} className={BAR}>
      <p role="status" className="min-w-0 text-sm leading-tight">
        {chosen ? <b className="block text-base/5">{chosen}</b> : t('poll_form.tap_days')}{' '}
        {hours === null ? t('calendar.all_day') : typeof time === 'object' && time && formats.times(time)}
      </p>
      <SubmitButton className="min-h-12 shrink-0 text-base! min-[22rem]:px-6" isBusy={isBusy}>
        {t('polls.create')}
      </SubmitButton>
    </div>
  );
}
