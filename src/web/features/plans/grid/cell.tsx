import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { memo } from 'react';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import { paintCell } from '#web/ui/paint.ts';
import type { GridView } from './view.ts';

/** How a cell is drawn. Neighbours with the same `words` are one block, whose first cell has the sign. */
export interface Look {
  tone: string;
  icon?: LucideIcon;
  text?: string;
  /** What a screen reader says after the cell's time. */
  words: string;
  /** Its blocks end with each hour, so that the hours can be counted. */
  isEmpty?: boolean;
  /** Another class, which does not split a block. */
  accent?: string;
  isPressed?: boolean;
  isLit?: boolean;
  isPast?: boolean;
}

export interface BoardProps {
  view: GridView;
  lookOf: (index: number) => Look;
  /** The cell that is the board's one tab stop. */
  active: number;
}

interface CellProps extends Look {
  index: number;
  name: string;
  isActive: boolean;
  joinsAbove?: boolean;
  joinsBelow?: boolean;
  /** The number of a whole day. */
  day?: string;
  className?: string;
}

/** It has no handlers, which would make every cell render at each step of a stroke. The board listens for them all. */
export const Cell = memo(function Cell({ icon: Icon, text, joinsAbove, joinsBelow, day, ...cell }: CellProps) {
  const sign = !joinsAbove && (
    <>
      {Icon && <Icon className="size-3.5 shrink-0" strokeWidth={2.5} />}
      {text}
    </>
  );
  return (
    <button
      type="button"
      {...paintCell(`${cell.index}`)}
      {...REPEATABLE}
      tabIndex={cell.isActive ? 0 : -1}
      aria-label={`${cell.name}, ${cell.words}`}
      aria-pressed={cell.isPressed}
      aria-disabled={cell.isPast || undefined}
      data-joins={clsx(joinsAbove && 'above', joinsBelow && 'below') || undefined}
      data-lit={cell.isLit || undefined}
      className={clsx('cell', cell.tone, cell.accent, cell.className, day && 'flex-col items-center justify-start')}
    >
      {day && <span className="font-bold text-base/5">{day}</span>}
      {sign}
    </button>
  );
});
