import { useEffect, useLayoutEffect, useRef, useState } from 'react';

/** For a table that may be wider than its box, and whose first column stays put. It opens with `[data-opens]` in view. */
export function useScroller() {
  const ref = useRef<HTMLDivElement>(null);
  const [hasBefore, setHasBefore] = useState(false);
  const [hasAfter, setHasAfter] = useState(false);
  const pinnedWidth = () => ref.current?.querySelector<HTMLElement>('thead td')?.offsetWidth ?? 0;

  // It runs only on arrival, so that nothing moves under a finger.
  useLayoutEffect(() => {
    const [box, column] = [ref.current, ref.current?.querySelector<HTMLElement>('[data-opens]')];
    if (box && column && column.offsetLeft + column.offsetWidth > box.clientWidth)
      box.scrollLeft =
        column.offsetLeft - pinnedWidth() - (column.dataset.opens === 'first' ? 0 : column.offsetWidth * 2);
  }, []);

  useEffect(() => {
    const box = ref.current;
    if (!box?.firstElementChild) return;
    const measure = () => {
      setHasBefore(box.scrollLeft > 1);
      setHasAfter(box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
    };
    const observer = new ResizeObserver(measure);
    for (const element of [box, box.firstElementChild]) observer.observe(element);
    box.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', measure);
    };
  }, []);

  /** Turns by the columns that are wholly in view, so that none is skipped. */
  function turn(way: 1 | -1): void {
    const [box, width] = [ref.current, ref.current?.querySelector<HTMLElement>('th[scope=col]')?.offsetWidth];
    if (box && width) box.scrollBy({ left: way * width * Math.floor((box.clientWidth - pinnedWidth()) / width) });
  }
  return { ref, hasBefore, hasAfter, turn };
}
