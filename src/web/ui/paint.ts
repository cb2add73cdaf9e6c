import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { SLACK } from './touches.ts';

/** How long a finger must rest on a cell before it paints, in milliseconds. */
const HOLD_TIME = 350;
/** This near to the top or bottom of the screen, in pixels, a stroke scrolls the rest of its grid into view. */
const EDGE = 88;
/** The same for the sides of a grid that scrolls sideways. */
const SIDE_EDGE = 32;
const PIXELS_PER_FRAME = 6;

/** The keys of the cell where a drag began and of the one that it has reached. The grid decides what lies between. */
export interface Stroke {
  from: string;
  to: string;
}

/** Props for a cell of a grid that is painted. Cells may nest, and then the inner one counts. */
export const paintCell = (key: string) => ({ 'data-paint': key });

/** Classes for a grid that is painted, so that holding a finger on it selects no text. */
export const PAINTED_GRID = 'select-none [-webkit-touch-callout:none]';

const scrollsSideways = (grid: HTMLElement) =>
  grid.scrollWidth > grid.clientWidth && getComputedStyle(grid).overflowX === 'auto';

function cellAt(grid: HTMLElement, { clientX, clientY }: PointerEvent): string | undefined {
  // A pointer that has gone past the side of such a grid paints the columns that come into view.
  const { left, right } = grid.getBoundingClientRect();
  const x = scrollsSideways(grid) ? Math.min(Math.max(clientX, left + 1), right - 1) : clientX;
  const inside = document.elementsFromPoint(x, clientY).find((element) => grid.contains(element));
  return inside?.closest<HTMLElement>('[data-paint]')?.dataset.paint;
}

/** Only a stroke that heads for an edge scrolls, so that a row near the edge can still be painted along. */
function pushOf(first: number, last: number, lowEdge: number, highEdge: number): number {
  if (last < Math.min(lowEdge, first - 2 * SLACK)) return -PIXELS_PER_FRAME;
  return last > Math.max(highEdge, first + 2 * SLACK) ? PIXELS_PER_FRAME : 0;
}

function scrollNeeded(grid: HTMLElement, first: PointerEvent, last: PointerEvent) {
  const { top, bottom, left, right } = grid.getBoundingClientRect();
  // A grid's scroll margins say how much of the screen is covered by bars of its own.
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(grid);
  const edge = innerHeight - EDGE - Number.parseFloat(scrollMarginBottom);
  const down = pushOf(first.clientY, last.clientY, EDGE, edge);
  const hasMore = down < 0 ? top < Number.parseFloat(scrollMarginTop) : bottom > edge;
  const across = scrollsSideways(grid) ? pushOf(first.clientX, last.clientX, left + SIDE_EDGE, right - SIDE_EDGE) : 0;
  return { down: hasMore ? down : 0, across };
}

function followStrokes(grid: HTMLElement, show: (stroke?: Stroke) => void, save: (stroke: Stroke) => void) {
  let press: { from: string; first: PointerEvent; last: PointerEvent } | undefined;
  let stroke: Stroke | undefined;
  /** The click that ends a stroke must not also tap a cell. */
  let hasPainted = false;
  let holding: ReturnType<typeof setTimeout> | undefined;
  let frame = 0;

  function paint(): void {
    if (!press) return;
    const to = cellAt(grid, press.last) ?? stroke?.to ?? press.from;
    if (to !== stroke?.to) {
      stroke = { from: press.from, to };
      show(stroke);
    }
    hasPainted = true;
    cancelAnimationFrame(frame);
    const { down, across } = scrollNeeded(grid, press.first, press.last);
    if (down === 0 && across === 0) return;
    frame = requestAnimationFrame(() => {
      (grid.closest('[role=dialog]') ?? window).scrollBy(0, down);
      grid.scrollBy(across, 0);
      paint();
    });
  }

  function stop(): void {
    clearTimeout(holding);
    cancelAnimationFrame(frame);
    if (stroke) show(undefined);
    press = undefined;
    stroke = undefined;
  }

  function begin(event: PointerEvent): void {
    stop();
    hasPainted = false;
    const isOnGrid = event.target instanceof Node && grid.contains(event.target);
    const from = isOnGrid && event.isPrimary && event.button === 0 && cellAt(grid, event);
    if (!from) return;
    press = { from, first: event, last: event };
    if (event.pointerType !== 'mouse') holding = setTimeout(paint, HOLD_TIME);
  }

  function move(event: PointerEvent): void {
    if (press?.first.pointerId !== event.pointerId) return;
    press.last = event;
    const hasMoved = Math.hypot(event.clientX - press.first.clientX, event.clientY - press.first.clientY) >= SLACK;
    if (stroke || (hasMoved && event.pointerType === 'mouse')) paint();
    else if (hasMoved) stop();
  }

  function finish(): void {
    const finished = stroke;
    stop();
    if (finished) save(finished);
  }

  function swallowClick(event: MouseEvent): void {
    // A click that comes from the keyboard has a `detail` of 0.
    if (!hasPainted || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('pointerdown', begin, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', finish, { signal });
  addEventListener('pointercancel', stop, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal });
  grid.addEventListener('click', swallowClick, { signal, capture: true });
  grid.addEventListener('contextmenu', (event) => press && event.preventDefault(), { signal });
  // `touch-action` can't change during a gesture, so this is what keeps a stroke from scrolling. Safari honours it only
  // if the listener is not passive, and was there before the touch began.
  grid.addEventListener('touchmove', (event) => stroke && event.preventDefault(), { signal, passive: false });
  return () => {
    listening.abort();
    stop();
  };
}

/**
 * Lets a drag paint several cells of a grid. A mouse just drags. A finger holds first, so that a plain swipe still
 * scrolls. Escape, a second finger or an interruption drops the stroke. Put `ref` and `PAINTED_GRID` on the grid, and
 * `paintCell` on each cell. A stroke near an edge scrolls the page, or the grid if that scrolls sideways.
 * Taps and the keyboard are left to the grid, which must let them do the same.
 */
export function usePaint(onPainted: (stroke: Stroke) => void) {
  // The element is not kept in state, which would render the whole grid a second time as soon as it is shown.
  const ref = useRef<HTMLDivElement>(null);
  const [stroke, setStroke] = useState<Stroke>();
  const save = useEffectEvent(onPainted);
  useEffect(() => (ref.current ? followStrokes(ref.current, setStroke, save) : undefined), []);
  return { ref, stroke };
}
