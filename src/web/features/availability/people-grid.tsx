import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Status } from '#core/availability/status.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import { StatusIcon, toneOf, wordFor } from './status.tsx';

/** With more people than this, the grid folds into one row of counts. */
const MOST_ROWS = 8;

export interface GridColumn {
  key: string;
  date: PlainDate;
  /** A third line in the heading, for what tells this column from the others, such as a time or a month. */
  note?: string;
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
  /** The key of the column that stands out: the best one, or the one that was chosen. */
  lit?: string;
  /** Makes the columns tappable. */
  onChoose?: (column: GridColumn) => void;
  /** What a screen reader says for a cell. A poll passes its votes' words. */
  wordOf?: (status: Status) => string;
  /** The heading of the row of counts. If it is given, that row shows under a small grid too. */
  countLabel?: string;
  isCompact?: boolean;
}

const CELL = 'grid h-(--cell) place-items-center rounded-[0.625rem]';
const NAME = 'sticky left-0 z-1 bg-(--surface) p-0 pr-1 text-left font-semibold text-sm';

function Heading({ column, isLit, onChoose }: { column: GridColumn; isLit: boolean; onChoose?: () => void }) {
  const formats = useFormats();
  const className = clsx(
    'grid min-h-11 w-full content-center rounded-[0.625rem] py-0.5 leading-tight',
    isLit && 'bg-primary text-on-primary',
  );
  const small = clsx('font-normal text-2xs', !isLit && 'text-subtle');
  const content = (
    <>
      <span className="sr-only">{formats.date(column.date, 'full')}</span>
      <span aria-hidden="true" className={small}>
        {formats.date(column.date, 'weekday')}
      </span>
      <span aria-hidden="true" className="font-bold">
        {formats.date(column.date, 'day')}
      </span>
      {column.note && <span className={small}> {column.note}</span>}
    </>
  );
  if (!onChoose) return <div className={className}>{content}</div>;
  return (
    <button type="button" aria-pressed={isLit} onClick={onChoose} className={className} {...REPEATABLE}>
      {content}
    </button>
  );
}

const WARMTH = ['bg-(--heat-1)', 'bg-(--heat-2)', 'bg-(--heat-3)'];

/** How many are free. The more they are, the deeper the green, and the number says the same without colour. */
export function CountCell({ statuses }: { statuses: readonly Status[] }) {
  const { t } = useTranslation();
  const total = statuses.length;
  const count = (wanted: Status) => statuses.filter((status) => status === wanted).length;
  const [free, unknown] = [count('available'), count('unknown')];
  const warmth = free === total ? 'bg-success text-card' : WARMTH[Math.floor((free / total) * WARMTH.length)];
  const cold = unknown === total ? toneOf('unknown') : 'bg-wash';
  return (
    <span className={clsx(CELL, 'font-bold text-sm', free > 0 ? warmth : cold)}>
      <span aria-hidden="true">{unknown === total ? <StatusIcon status="unknown" /> : free}</span>
      <span className="sr-only">{t('grid.count', { count: free, total })}</span>
      {unknown > 0 && <span className="sr-only">, {t('grid.unknown', { count: unknown })}</span>}
    </span>
  );
}

/** The one picture for "who can, when": a row for each person, and a column for each day. */
export function PeopleGrid(props: PeopleGridProps) {
  const {
    label,
    columns,
    rows,
    lit,
    onChoose,
    wordOf = (status) => wordFor({ status }),
    countLabel,
    isCompact,
  } = props;
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const canFold = rows.length > MOST_ROWS;
  // A finger may tap anywhere in a column. The keyboard has the button in its heading.
  const cellOf = (column: GridColumn) => ({
    onClick: onChoose && (() => onChoose(column)),
    className: clsx('p-0.5', onChoose && 'cursor-pointer'),
  });
  const counts = (
    <tr>
      <th scope="row" className={NAME}>
        {countLabel ?? t('grid.free')}
      </th>
      {columns.map((column, index) => (
        <td key={column.key} {...cellOf(column)}>
          <CountCell statuses={rows.map(({ statuses }) => statuses[index] ?? 'unknown')} />
        </td>
      ))}
    </tr>
  );
  return (
    <div className={isCompact ? '[--cell:1.875rem] lg:[--cell:2.5rem]' : '[--cell:2.125rem] lg:[--cell:3rem]'}>
      <div className="@container relative -mr-0.5 overflow-x-auto">
        <table
          aria-label={label}
          style={{ minWidth: `${4 + columns.length * 1.625}rem` }}
          className="w-full table-fixed"
        >
          <thead>
            <tr>
              <td className={clsx(NAME, '@lg:w-36 @xs:w-21 w-16')} />
              {columns.map((column) => (
                <th key={column.key} scope="col" className="p-0.5">
                  <Heading column={column} isLit={column.key === lit} onChoose={onChoose && (() => onChoose(column))} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {canFold && counts}
            {(canFold && !isOpen ? [] : rows).map(({ key, name, face, statuses }) => (
              <tr key={key}>
                <th scope="row" className={NAME}>
                  <span className="flex items-center gap-1.5">
                    {face}
                    <bdi className="truncate">{name}</bdi>
                  </span>
                </th>
                {columns.map((column, index) => {
                  const status = statuses[index] ?? 'unknown';
                  return (
                    <td key={column.key} {...cellOf(column)}>
                      <span className={clsx(CELL, toneOf(status))}>
                        <StatusIcon status={status} />
                        <span className="sr-only">{wordOf(status)}</span>
                      </span>
                    </td>
                  );
                })}
              </tr>
            ))}
            {!canFold && countLabel && counts}
          </tbody>
        </table>
      </div>
      {canFold && (
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="flex min-h-11 items-center gap-2 rounded-full font-semibold text-sm"
        >
          <span className="isolate flex -space-x-1.5 *:ring-(--surface) *:ring-2">
            {rows.slice(0, 4).map(({ key, face }) => (
              <span key={key} className="rounded-full">
                {face}
              </span>
            ))}
          </span>
          {isOpen ? t('common.show_fewer') : t('common.show_all', { total: rows.length })}
          <ChevronDown className={clsx('size-4', isOpen && 'rotate-180')} />
        </button>
      )}
    </div>
  );
}
