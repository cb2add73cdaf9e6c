import { replaceEqualDeep } from '@tanstack/react-query';
import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { covers } from '#web/lib/covering.ts';
import { useStore } from '#web/lib/store.ts';
import { isPageVisible, usePageVisible } from '#web/lib/visibility.ts';

/** The screen is looked at this many milliseconds after a change, when its rows have been measured and placed. */
const SETTLING_TIME = 120;
/** The space under a message need not be on screen. */
const SLACK = 8;

export const isInSight = () => isPageVisible() && covers.get() === 0;

/** The messages that are on screen, by seq. */
export interface View {
  first: number;
  /** The last message whose end is on screen, short of any row that is about to push the rest down. */
  last: number;
  isAtEnd: boolean;
}

/** Reads the rows' real places from the page. The virtualizer's own figures are estimates for the rows that it still hides. */
function findShown(scroller: HTMLElement) {
  const screen = scroller.getBoundingClientRect();
  const shown = [...scroller.querySelectorAll<HTMLElement>('[data-seq]')].flatMap((row, index, rows) => {
    const { top, bottom } = row.getBoundingClientRect();
    const isShown = bottom > screen.top + SLACK && top < screen.bottom && getComputedStyle(row).visibility !== 'hidden';
    if (!isShown) return [];
    // A row that has just grown lies over the next one until the browser's next frame, when it is measured.
    const overlapsNext = bottom > (rows[index + 1]?.getBoundingClientRect().top ?? Infinity) + SLACK;
    const willPush = overlapsNext || row.querySelector('[data-loading]') !== null;
    return { seq: Number(row.dataset.seq), isEndShown: bottom <= screen.bottom + SLACK, willPush };
  });
  const first = shown[0]?.seq;
  const pushing = shown.find(({ willPush }) => willPush)?.seq ?? Infinity;
  const last = shown.findLast(({ seq, isEndShown }) => isEndShown && seq < pushing)?.seq;
  return first ? { first, last: last ?? first - 1 } : undefined;
}

/** Tells what the reader can see. Call `lookSoon` whenever that may have changed. */
export function useView(scroller: RefObject<HTMLElement | null>, findIsAtEnd: (lastShown?: number) => boolean) {
  const [view, setView] = useState<View>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const latest = useRef(findIsAtEnd);
  useLayoutEffect(() => {
    latest.current = findIsAtEnd;
  });
  // A page that comes back into sight is drawn again, which asks for a look.
  usePageVisible();
  useStore(covers);
  useEffect(() => () => clearTimeout(timer.current), []);

  function look() {
    timer.current = undefined;
    if (!scroller.current || !isInSight()) return;
    const shown = findShown(scroller.current);
    const isAtEnd = latest.current(shown?.last);
    setView((before) => {
      // The screen may hold only messages that wait to be sent.
      const seqs = shown ?? before;
      return seqs && replaceEqualDeep(before, { ...seqs, isAtEnd });
    });
  }

  function lookSoon() {
    timer.current ??= setTimeout(look, SETTLING_TIME);
  }

  return { view, lookSoon };
}
