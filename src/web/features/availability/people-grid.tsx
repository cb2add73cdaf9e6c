import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Status } from '#core/availability/status.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { StatusIcon, toneOf, WARMTH, wordFor } from './status.tsx';

/** With more people than this, the grid folds into one row of counts. */
export const MOST_ROWS = 8;
/** More columns than this would be too narrow on a phone, so they keep their width and scroll sideways. */
const MOST_COLUMNS = 8;

export interface GridColumn {
  key: string;
  date: PlainDate;
  /** A third line in the heading, for what tells this column from the others, such as the day on which it ends. */
  note?: string;
  /** Takes the place of the date in the heading, in a grid of one day's hours. */
  hour?: string;
}

export interface GridRow {
  key: string;
  name: string;
  face: ReactNode;
  /** One for each column. */
  statuses: readonly Status[];
}

interface PeopleGridProps {
  label: string;
  columns: readonly GridColumn[];
  rows: readonly GridRow[];
  /** The keys of the columns that stand out: the best, or those that were chosen. */
  lit?: string | readonly string[];
  /** What a screen reader says of a lit column. Without it, a lit column that can be tapped is a pressed button. */
  litLabel?: string;
  /** Makes the columns tappable. */
  onChoose?: (column: GridColumn) => void;
  isCompact?: boolean;
  /** Draws blank cells, so that a grid can stand in for itself until the statuses are known. */
  isLoading?: boolean;
  /** With `onFold`, it keeps a crowd's rows open when one grid replaces another. */
  startsOpen?: boolean;
  onFold?: (isOpen: boolean) => void;
}

export const ROUNDED = 'rounded-[0.625rem] @lg:rounded-md';
const CELL = `grid h-(--cell) place-items-center ${ROUNDED}`;
const NAME = 'left-0 p-0 pr-1 text-left font-semibold text-sm @lg:text-base';
/** The page may have a gradient, so names get a background only where cells can pass under them. */
const PINNED = 'sticky z-1 bg-(--surface)';

interface HeadingProps {
  column: GridColumn;
  isLit: boolean;
  litLabel?: string;
  onChoose?: () => void;
}

function Heading({ column: { date, note, hour }, isLit, litLabel, onChoose }: HeadingProps) {
  const formats = useFormats();
  const className = clsx(
    'grid min-h-11 w-full content-center py-0.5 leading-tight focus-visible:outline-offset-0 @lg:min-h-13',
    ROUNDED,
    isLit ? 'bg-primary text-on-primary' : onChoose && 'hover:bg-wash',
  );
  const small = clsx('font-normal text-2xs @lg:text-xs', !isLit && 'text-subtle');
  const content = hour ? (
    <span className="font-bold text-2xs @lg:text-xs">{hour}</span>
  ) : (
    <>
      <span className="sr-only">{formats.date(date, 'full')}</span>
      <span aria-hidden="true" className={clsx(small, 'whitespace-nowrap')}>
        {formats.date(date, 'weekday').replace('.', '')}
      </span>
      <span aria-hidden="true" className="font-bold @lg:text-lg/5">
        {formats.date(date, 'day')}
      </span>
      {note && <span className={small}> {note}</span>}
      {isLit && litLabel && <span className="sr-only">, {litLabel}</span>}
    </>
  );
  if (!onChoose) return <div className={className}>{content}</div>;
  return (
    <button type="button" aria-pressed={litLabel ? undefined : isLit} onClick={onChoose} className={className}>
      {content}
    </button>
  );
}

/** How many are free. The more they are, the deeper the green, and the number says the same without colour. */
export function CountCell({ statuses, words }: { statuses: readonly Status[]; words?: string }) {
  const { t } = useTranslation();
  const total = statuses.length;
  const count = (wanted: Status) => statuses.filter((status) => status === wanted).length;
  const [free, unknown] = [count('available'), count('unknown')];
  const warmth = free === total ? 'bg-success text-card' : WARMTH[Math.floor((free / total) * WARMTH.length)];
  const cold = unknown === total ? toneOf('unknown') : 'bg-wash';
  return (
    <span className={clsx(CELL, 'font-bold text-sm', free > 0 ? warmth : cold)}>
      <span aria-hidden="true">{unknown === total ? <StatusIcon status="unknown" /> : free}</span>
      <span className="sr-only">{words ?? t('grid.count', { count: free, total })}</span>
      {unknown > 0 && <span className="sr-only">, {t('grid.unknown', { count: unknown })}</span>}
    </span>
  );
}

export function StatusCell({ status, word }: { status: Status; word: string }) {
  return (
    <span className={clsx(CELL, toneOf(status), '@lg:*:first:scale-125')}>
      <StatusIcon status={status} />
      <span className="sr-only">{word}</span>
    </span>
  );
}

export function Unfold({
  rows,
  total,
  isOpen,
  onToggle,
}: {
  rows: readonly Pick<GridRow, 'key' | 'face'>[];
  total: number;
  isOpen: boolean;
  onToggle: () => void;
}) {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      aria-expanded={isOpen}
      onClick={onToggle}
      className="flex min-h-11 items-center gap-2 rounded-full font-semibold text-sm"
    >
      <span className="isolate flex -space-x-1.5 *:ring-(--surface) *:ring-2">
        {rows.slice(0, 4).map(({ key, face }) => (
          <span key={key} className="rounded-full">
            {face}
          </span>
        ))}
      </span>
      {isOpen ? t('common.show_fewer') : t('common.show_all', { total })}
      <ChevronDown className={clsx('size-4', isOpen && 'rotate-180')} />
    </button>
  );
}

/** A grid that scrolls sideways opens with its first lit column in view. */
function scrollToLit(scroller: HTMLElement | null): void {
  const heading = scroller?.querySelector<HTMLElement>('[data-lit]');
  if (scroller && heading)
    scroller.scrollLeft = heading.offsetLeft - scroller.clientWidth / 2 - heading.offsetWidth / 2;
}

/** The one picture for "who can, when": a row for each person, and a column for each day. */
export function PeopleGrid(props: PeopleGridProps) {
  const { label, columns, rows, lit = [], litLabel, onChoose, isCompact, isLoading, onFold } = props;
  const { startsOpen = false } = props;
  const total = rows.length;
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(startsOpen);
  const canFold = total > MOST_ROWS;
  const scrolls = columns.length > MOST_COLUMNS;
  const nameClass = clsx(NAME, scrolls && PINNED);
  const isLit = ({ key }: GridColumn) => [lit].flat().includes(key);
  // A finger may tap anywhere in a column. The keyboard has the button in its heading.
  const cells = (draw: (index: number) => ReactNode) =>
    columns.map((column, index) => (
      // biome-ignore lint/a11y/useKeyWithClickEvents: The column's heading does the same for the keyboard.
      <td
        key={column.key}
        onClick={onChoose && (() => onChoose(column))}
        className={clsx('p-0.5 @lg:p-0.75', onChoose && 'cursor-pointer')}
      >
        {isLoading ? <span className={clsx(CELL, 'animate-pulse bg-wash')} /> : draw(index)}
      </td>
    ));
  const counts = (
    <tr>
      <th scope="row" className={nameClass}>
        {t('grid.free')}
      </th>
      {cells((index) => (
        <CountCell statuses={rows.map(({ statuses }) => statuses[index] ?? 'unknown')} />
      ))}
    </tr>
  );
  const toggle = () => {
    setOpen(!isOpen);
    onFold?.(!isOpen);
  };
  return (
    <div aria-busy={isLoading} className="@container">
      <div
        ref={scrollToLit}
        // A keyboard scrolls by moving between the headings' buttons. Without them, it needs to focus the grid itself.
        tabIndex={scrolls && !onChoose ? 0 : undefined}
        className={clsx(
          'relative -mr-0.5 scroll-pl-(--names) [--names:3.5rem] @lg:[--names:8rem] @min-[17rem]:@max-[22rem]:[--names:5.5rem] @min-[22rem]:@max-lg:[--names:6.25rem]',
          isCompact ? '[--cell:1.875rem] @lg:[--cell:2.5rem]' : '[--cell:2.125rem] @lg:[--cell:3.25rem]',
          scrolls && 'overflow-x-auto',
        )}
      >
        <table
          aria-label={label}
          style={scrolls ? { minWidth: `calc(var(--names) + ${columns.length * 2.5}rem)` } : undefined}
          className="w-full table-fixed"
        >
          <thead>
            <tr>
              <td className={clsx(nameClass, 'w-(--names)')} />
              {columns.map((column) => (
                <th key={column.key} scope="col" data-lit={isLit(column) || undefined} className="p-0.5 @lg:p-0.75">
                  <Heading
                    column={column}
                    isLit={isLit(column)}
                    litLabel={litLabel}
                    onChoose={onChoose && (() => onChoose(column))}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {canFold && counts}
            {(canFold && !isOpen ? [] : rows).map(({ key, name, face, statuses }) => (
              <tr key={key}>
                <th scope="row" className={nameClass}>
                  <span className="flex items-center gap-1.5 @lg:gap-2.5">
                    <span className="shrink-0 @max-[17rem]:hidden">{face}</span>
                    <bdi className="truncate">{name}</bdi>
                  </span>
                </th>
                {cells((index) => {
                  const status = statuses[index] ?? 'unknown';
                  return <StatusCell status={status} word={wordFor({ status })} />;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {canFold && <Unfold rows={rows} total={total} isOpen={isOpen} onToggle={toggle} />}
    </div>
  );
}
