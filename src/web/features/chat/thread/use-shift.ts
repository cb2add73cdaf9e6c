import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { VirtualizerHandle } from 'virtua';
import { isStored, type Row } from './rows.ts';

/**
 * From the moment that older rows arrive until the scrolling ends, the virtualizer keeps the screen's distance from the
 * end of the list. So a row below the screen that is measured meanwhile would move the messages. This undoes that move.
 */
export function useShift(
  rows: Row[],
  hasOlderArrived: boolean,
  scroller: RefObject<HTMLElement | null>,
  handle: RefObject<VirtualizerHandle | null>,
) {
  /** The first whole message on screen when the rows arrived, and the height of the list from there on. */
  const mark = useRef<{ seq: number; height: number }>(undefined);

  function markFrom(isFirst: (seq: number, top: number) => boolean) {
    const list = handle.current;
    if (!list) return undefined;
    const index = rows.findIndex((row, at) => isStored(row) && isFirst(row.seq, list.getItemOffset(at)));
    const [row, last] = [rows[index], rows.length - 1];
    const height = list.getItemOffset(last) + list.getItemSize(last) - list.getItemOffset(Math.max(index, 0));
    return row && isStored(row) ? { seq: row.seq, height } : undefined;
  }

  function measureAgain() {
    const before = mark.current;
    mark.current = before && markFrom((seq) => seq >= before.seq);
    return before && mark.current ? mark.current.height - before.height : 0;
  }

  useLayoutEffect(() => {
    const offset = Math.max(scroller.current?.scrollTop ?? 0, 0);
    if (hasOlderArrived) mark.current = markFrom((_, top) => top > offset);
    // A row that is added at the end changes the height too, but the virtualizer moves nothing for it.
    else measureAgain();
  });

  return {
    onResize() {
      const growth = measureAgain();
      if (Math.abs(growth) >= 1) scroller.current?.scrollBy(0, -growth);
    },
    onScrollEnd() {
      mark.current = undefined;
    },
  };
}
