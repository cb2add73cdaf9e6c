import { useLayoutEffect, useRef } from 'react';
import type { VirtualizerHandle } from 'virtua';
import { type Anchor, anchorOf, offsetOf } from './anchor.ts';
import { isStored, type Row } from './rows.ts';
import type { Position } from './use-position.ts';
import { useShift } from './use-shift.ts';
import { isInSight, useView } from './use-view.ts';

/** A reader who scrolls down to within this many pixels of the end counts as being at the end. */
const NEAR = 48;
/** Browsers round scroll offsets. */
const ROUNDING = 2;

const seqOf = (row: Row | undefined) => (row && isStored(row) ? row.seq : 0);

/** Opens the list at its position, keeps the reader's place as pages come in, and follows new messages from the end. */
export function useScrolling(rows: Row[], position: Position, hasNewer: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const handle = useRef<VirtualizerHandle>(null);
  const anchor = useRef<Anchor | undefined>(anchorOf(position));
  const lastOffset = useRef(0);
  const lastTop = useRef<number>(undefined);
  const [oldest, newest] = [seqOf(rows[0]), seqOf(rows.findLast(isStored))];
  const drawn = useRef({ oldest, newest });
  const hasOlderArrived = oldest > 0 && oldest < drawn.current.oldest;
  const shift = useShift(rows, hasOlderArrived, scroller, handle);

  /** How far the list is scrolled above the place that this anchor stands for. */
  function distanceTo(place: Anchor): number {
    const [list, element] = [handle.current, scroller.current];
    return list && element ? offsetOf(place, rows, list, element.clientHeight) - element.scrollTop : 0;
  }

  const { view, lookSoon } = useView(scroller, (lastShown) => {
    const held = anchor.current;
    if (hasNewer) return false;
    if (held === 'end') return true;
    const isAtEnd = distanceTo('end') < NEAR;
    if (held?.align !== 'start') return isAtEnd;
    // Every unread message fits on the screen. From now on the keyboard, for one, must not hide the last.
    if (isAtEnd && lastShown === newest) anchor.current = 'end';
    return anchor.current === 'end' || distanceTo('end') <= ROUNDING;
  });

  /** A bar that comes or goes above the list moves its top. Messages that are being read must stay where they are. */
  function makeUpForBars() {
    const top = scroller.current?.parentElement?.offsetTop;
    const moved = top === undefined ? 0 : top - (lastTop.current ?? top);
    lastTop.current = top;
    if (moved === 0 || !view || anchor.current === 'end') return;
    anchor.current = undefined;
    scroller.current?.scrollBy(0, moved);
  }

  /** The virtualizer's `scrollToIndex` is not used: it insists for a moment, and would fight a reader who starts to scroll. */
  function hold(cause?: 'redraw') {
    makeUpForBars();
    lookSoon();
    if (!anchor.current || !scroller.current) return;
    const distance = distanceTo(anchor.current);
    const isPlaceUnchanged = Math.abs(scroller.current.scrollTop + distance - lastOffset.current) < 1;
    // If a redraw left the place as it was, any distance comes from the reader's scroll, which is yet to be reported.
    if (cause === 'redraw' && isPlaceUnchanged) return;
    if (Math.abs(distance) >= 1) scroller.current.scrollBy(0, distance);
    lastOffset.current = scroller.current.scrollTop;
  }

  /** `hold` undoes whatever measuring moves before the browser reports a scroll. So any other move is the reader's. */
  function onScroll(offset: number) {
    const isUpwards = offset < lastOffset.current;
    lastOffset.current = offset;
    lookSoon();
    const held = anchor.current;
    if (held && Math.abs(distanceTo(held)) <= ROUNDING) return;
    if (held === 'end' && !isUpwards) return;
    anchor.current = !hasNewer && distanceTo('end') <= (isUpwards ? ROUNDING : NEAR) ? 'end' : undefined;
  }

  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = { oldest, newest };
    const held = anchor.current;
    const wasAtEnd = held === 'end' || (held?.align === 'center' && view?.isAtEnd);
    if (wasAtEnd && newest > before.newest) {
      // Messages that come together, or while nobody is looking, are followed only until the first reaches the top.
      const isWatched = newest === before.newest + 1 && isInSight();
      anchor.current = isWatched ? 'end' : { seq: before.newest + 1, align: 'start' };
    }
    hold('redraw');
  });

  return {
    view,
    scroller,
    follow() {
      anchor.current = 'end';
      hold();
    },
    virtualizer: {
      ref: handle,
      shift: hasOlderArrived,
      onScroll,
      onScrollEnd: shift.onScrollEnd,
      onResize() {
        shift.onResize();
        hold();
      },
    },
  };
}
