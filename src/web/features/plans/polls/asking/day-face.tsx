import clsx from 'clsx';
import { createContext, use } from 'react';
import { DayButton, type DayButtonProps } from 'react-day-picker';
import { useTranslation } from 'react-i18next';
import { type DateSpan, holds } from '#core/time/calendar-page.ts';
import { addDays, type PlainDate } from '#core/time/plain-date.ts';
import { StatusIcon, toneOf } from '#web/features/availability/status.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { paintCell } from '#web/ui/paint.ts';
import type { Outlook } from './use-outlooks.ts';

export interface Shown {
  chosen: DateSpan[];
  /** The days on which the poll already has an option. */
  taken: DateSpan[];
  outlooks: Map<PlainDate, Outlook>;
  /** The first day of the page that can be picked. It names its month, as the first of a month does. */
  opening: PlainDate;
}

export const ShownDays = createContext<Shown | undefined>(undefined);

/** The greens stay light, so that only a chosen day is dark. */
function groundOf({ mine, count }: Outlook): string {
  if (count?.free === 0) return 'bg-wash';
  if (count && count.free === count.total) return `${toneOf('available')} inset-ring-2 inset-ring-success`;
  if (count) return count.free * 2 > count.total ? 'bg-(--heat-2)' : 'bg-(--heat-1)';
  if (mine === 'unknown') return 'bg-inset';
  return mine === 'available' ? 'bg-(--heat-2)' : toneOf(mine);
}

/** A day has no room for two numbers of three digits. */
const formatCount = ({ free, total }: { free: number; total: number }) => (total > 99 ? free : `${free}/${total}`);

function useWords(date: PlainDate, { mine, count }: Outlook, isTaken: boolean): string {
  const { t } = useTranslation();
  return [
    useFormats().date(date, 'full'),
    isTaken && t('poll_form.taken'),
    mine !== 'unknown' && t('poll_form.my_status', { status: t(`status.${mine}`) }),
    count && t('grid.count', { count: count.free, total: count.total }),
    count?.unknown && t('grid.unknown', { count: count.unknown }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** A day of the month: its number, how many of us are free, and a sign if I am not. The days of a range join up. */
export function DayFace(props: DayButtonProps) {
  const formats = useFormats();
  const { chosen = [], taken = [], outlooks, opening } = use(ShownDays) ?? {};
  const date = props.day.isoDate as PlainDate;
  const outlook: Outlook = outlooks?.get(date) ?? { mine: 'unknown' };
  const { mine, count } = outlook;
  const spans = chosen.filter((span) => holds(span, date));
  const joins = (step: number) => spans.some((span) => holds(span, addDays(date, step)));
  const isTaken = taken.some((span) => holds(span, date));
  const namesMonth = date === opening || date.endsWith('-01');
  const ground = props.modifiers.disabled ? 'text-subtle opacity-50' : groundOf(outlook);
  return (
    <DayButton
      {...props}
      {...paintCell(date)}
      aria-label={useWords(date, outlook, isTaken)}
      aria-pressed={spans.length > 0}
      className={clsx(
        'block h-12 w-full rounded-[0.875rem] p-0.5 -outline-offset-1 enabled:hover:brightness-95 lg:h-15',
        joins(-1) && 'pl-0',
        joins(1) && 'pr-0',
      )}
    >
      <span
        aria-hidden="true"
        className={clsx(
          'relative flex size-full flex-col items-center justify-center rounded-[0.75rem] transition-colors',
          spans.length > 0 ? 'bg-primary text-on-primary' : ground,
          joins(-1) && 'rounded-l-none',
          joins(1) && 'rounded-r-none',
        )}
      >
        {namesMonth && !props.modifiers.disabled && (
          <span className="absolute -top-1.5 -left-0.5 rounded-full bg-card px-1 font-bold text-[0.625rem]/3 text-danger uppercase shadow-card">
            {formats.date(date, 'shortMonth').replace('.', '')}
          </span>
        )}
        <span className={clsx('font-bold text-base/5', props.modifiers.today && 'underline underline-offset-2')}>
          {Number(date.slice(8))}
        </span>
        <span className="flex items-center gap-px font-semibold text-2xs/3 empty:hidden">
          {count ? formatCount(count) : mine !== 'unknown' && <StatusIcon status={mine} />}
        </span>
        {count && mine !== 'available' && mine !== 'unknown' && (
          <span className={clsx('absolute -top-0.5 -right-0.5 rounded-full p-0.5', toneOf(mine))}>
            <StatusIcon status={mine} />
          </span>
        )}
        {isTaken && <span className="absolute top-2 left-1 size-1.5 rounded-full bg-current" />}
      </span>
    </DayButton>
  );
}
