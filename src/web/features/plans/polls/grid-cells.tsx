import clsx from 'clsx';
import { Plus, RefreshCw } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanOption } from '#contract/plans/shapes.ts';
import type { Status } from '#core/availability/status.ts';
import type { Vote } from '#core/plans/plan.ts';
import { CountCell, ROUNDED, StatusCell } from '#web/features/availability/people-grid.tsx';
import { StatusIcon, toneOf } from '#web/features/availability/status.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import type { Column } from './columns.ts';
import { LOOK_OF_VOTE } from './votes.tsx';

type ButtonProps = ComponentProps<'button'>;

/** A button takes its whole cell, gap included, so that it is 44 px wide to a finger. */
const TARGET = 'group block w-full touch-manipulation select-none p-0.5 outline-none @lg:p-0.75';
const FACE = `grid place-content-center justify-items-center ${ROUNDED} outline-foreground group-focus-visible:outline-2`;

type HeadingProps = ButtonProps & { column: Column; isLeading: boolean; isShown?: boolean };

/** Without `isShown`, there is no card to show the option in, and the heading is no button. */
export function OptionHeading({ column: { days, time, label, isPast }, isLeading, isShown, ...button }: HeadingProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const say = (style: 'weekday' | 'day') =>
    [...new Set(days)].map((day) => formats.date(day, style).replace('.', '')).join('–');
  const small = clsx('whitespace-nowrap font-normal text-2xs @lg:text-xs', !isLeading && 'text-subtle');
  const face = (
    <>
      <span className="sr-only">
        {[label, isLeading && t('polls.leading'), isPast && t('polls.past')].filter(Boolean).join(', ')}
      </span>
      <span
        aria-hidden="true"
        className={clsx(
          FACE,
          'min-h-11 py-0.5 leading-tight @lg:min-h-13',
          isLeading ? 'bg-primary text-on-primary' : isShown && 'bg-wash inset-ring inset-ring-foreground',
          !isLeading && isShown === false && 'group-hover:bg-wash',
        )}
      >
        <span className={small}>{say('weekday')}</span>
        <span className={clsx('whitespace-nowrap font-bold @lg:text-lg/5', isPast && 'text-subtle line-through')}>
          {say('day')}
        </span>
        {time && <span className={small}>{time}</span>}
      </span>
    </>
  );
  if (isShown === undefined) return <div className="p-0.5 @lg:p-0.75">{face}</div>;
  return (
    <button type="button" aria-pressed={isShown} className={TARGET} {...button}>
      {face}
    </button>
  );
}

export function VoteCell({ vote }: { vote: Vote | null }) {
  const { t } = useTranslation();
  return <StatusCell status={vote ? LOOK_OF_VOTE[vote] : 'unknown'} word={t(`polls.vote.${vote ?? 'none'}`)} />;
}

type MyCellProps = ButtonProps & { column: Column; vote: Vote | null; isByCalendar: boolean };

/** My own cell. A word under its sign says what my calendar has then. Once I have voted, only a clash is worth it. */
export function MyCell({ column, vote, isByCalendar, ...button }: MyCellProps) {
  const { t } = useTranslation();
  const { option, label, isPast } = column;
  const hint = !isPast && option.myHint !== 'unknown' && option.myHint;
  const words = [
    `${label}: ${t(`polls.vote.${vote ?? 'none'}`)}`,
    hint && t(`polls.hint.${hint}`),
    isByCalendar && t('following.by_calendar'),
  ];
  const blank = isPast ? 'tone-blank' : 'bg-card shadow-card inset-ring inset-ring-subtle';
  return (
    <button type="button" aria-disabled={isPast} className={TARGET} {...REPEATABLE} {...button}>
      <span className="sr-only">{words.filter(Boolean).join('. ')}</span>
      <span
        aria-hidden="true"
        title={hint ? t(`polls.hint.${hint}`) : undefined}
        className={clsx(
          FACE,
          'relative h-11 gap-0.5 transition-transform @lg:h-13',
          !isPast && 'group-active:scale-90',
          vote ? `${toneOf(LOOK_OF_VOTE[vote])} inset-ring inset-ring-current/30` : blank,
        )}
      >
        {isByCalendar && <RefreshCw className="absolute top-1 right-1 size-2.5" />}
        <span className="grid size-4 place-items-center *:scale-125">
          {vote ? <StatusIcon status={LOOK_OF_VOTE[vote]} /> : !isPast && <Plus className="size-3" strokeWidth={3} />}
        </span>
        {hint && !(vote && hint === 'available') && (
          <span
            className={clsx(
              'font-semibold text-2xs leading-none',
              !vote && (hint === 'available' ? 'text-success' : 'text-danger'),
            )}
          >
            {t(`results.hint.${hint}`)}
          </span>
        )}
      </span>
    </button>
  );
}

interface CountProps {
  option: PlanOption;
  isLeading: boolean;
  /** For a crowd, whose counts are coloured. */
  total?: number;
}

export function YesCount({ option: { tally }, isLeading, total }: CountProps) {
  const { t } = useTranslation();
  const [yes, more] = [tally.yes.count, tally.if_need_be.count];
  const words = [t('polls.tally.yes', { total: yes }), more > 0 && t('polls.tally.if_need_be', { total: more })]
    .filter(Boolean)
    .join(', ');
  if (total) return <CountCell statuses={Array<Status>(total).fill('busy').fill('available', 0, yes)} words={words} />;
  return (
    <span className={clsx('block py-0.5 text-center', isLeading ? 'font-bold' : 'text-subtle')}>
      <span aria-hidden="true">
        {yes}
        {more > 0 && <span className="font-normal text-2xs text-subtle"> +{more}</span>}
      </span>
      <span className="sr-only">{words}</span>
    </span>
  );
}
