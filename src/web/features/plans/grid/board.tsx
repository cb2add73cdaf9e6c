import { type KeyboardEvent, type RefObject, type SyntheticEvent, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { cellsToward } from '#core/plans/grid/layout.ts';
import { useNow } from '#web/lib/use-now.ts';
import type { BoardProps } from './cell.tsx';
import { DaysBoard } from './days-board.tsx';
import { HoursBoard } from './hours-board.tsx';
import type { GridView } from './view.ts';

/** The way in which each key goes, and whether to the nearest cell (0) or to the last (-1). */
const KEYS: Record<string, [Parameters<typeof cellsToward>[2], number]> = {
  ArrowLeft: ['left', 0],
  ArrowRight: ['right', 0],
  ArrowUp: ['up', 0],
  ArrowDown: ['down', 0],
  Home: ['left', -1],
  End: ['right', -1],
  PageUp: ['up', -1],
  PageDown: ['down', -1],
};
const HOURS_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const DAYS_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function targetOf({ places, hours, cells }: GridView, from: number, { key, shiftKey }: KeyboardEvent): number {
  const [way = 'up', place = 0] = KEYS[key] ?? [];
  // At an edge, an arrow goes on in time. A column that shares no row with its neighbours could not be left otherwise.
  const step = (hours ? HOURS_STEPS : DAYS_STEPS)[key] ?? 0;
  // With Shift, that would swing the rectangle over to the other end of the next day.
  const goesOn = cells[from + step] && !(hours && shiftKey);
  return cellsToward(places, from, way).at(place) ?? (goesOn ? from + step : from);
}

function cellOf({ target }: SyntheticEvent): number | undefined {
  const key = target instanceof HTMLElement ? target.dataset.paint : undefined;
  return key === undefined ? undefined : Number(key);
}

interface Props extends Omit<BoardProps, 'active'> {
  label: string;
  /** Tells a screen reader how to use the keys. */
  keysHint: string;
  onTap: (index: number) => void;
  onDay?: (cells: number[]) => void;
  /** The focus has moved with Shift held. */
  onExtend?: (from: number, to: number) => void;
  /** Shift was let go, or Escape has dropped what it chose. */
  onExtended?: (isKept: boolean) => void;
  /** From `usePaint`. */
  paintRef?: RefObject<HTMLDivElement | null>;
}

/** A grid's cells, which the painter and the heat map colour each in their way. They are one tab stop, with arrow keys. */
export function Board({ label, keysHint, view, lookOf, onTap, onDay, onExtend, onExtended, paintRef }: Props) {
  const hintId = useId();
  const ownRef = useRef<HTMLDivElement>(null);
  const ref = paintRef ?? ownRef;
  const now = useNow();
  const [visited, setActive] = useState<number>();
  const firstAhead = Math.max(
    view.cells.findIndex(({ end }) => end > now),
    0,
  );
  const active = Math.min(visited ?? firstAhead, view.cells.length - 1);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onExtended?.(false);
    const from = cellOf(event);
    if (from === undefined || !KEYS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = targetOf(view, from, event);
    if (event.shiftKey) onExtend?.(from, to);
    // The cell may be in a column that is not drawn yet.
    flushSync(() => setActive(to));
    const cell = ref.current?.querySelector<HTMLElement>(`[data-paint="${to}"]`);
    cell?.focus({ preventScroll: true });
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  const visit = (event: SyntheticEvent) => setActive(cellOf(event) ?? active);
  return (
    <fieldset
      aria-label={label}
      aria-describedby={hintId}
      onPointerDown={visit}
      onFocus={visit}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || onExtended?.(true)}
      onKeyDown={onKeyDown}
      onKeyUp={({ key }) => key === 'Shift' && onExtended?.(true)}
      onClick={(event) => {
        const index = cellOf(event);
        if (index !== undefined) onTap(index);
      }}
    >
      <p id={hintId} hidden>
        {keysHint}
      </p>
      {view.hours ? (
        <HoursBoard {...{ view, lookOf, active, onDay }} hours={view.hours} scroller={ref} />
      ) : (
        <DaysBoard {...{ view, lookOf, active, ref }} />
      )}
    </fieldset>
  );
}
