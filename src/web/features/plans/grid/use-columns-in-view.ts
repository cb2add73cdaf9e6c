import { type RefObject, useEffect, useRef, useState } from 'react';

export const LEAST_COLUMN_WIDTH = 44;
export const DAYS_WITHOUT_PAGER = 7;

/** Follows which columns are in view, and moves the heading with them. The heading is outside the scroller, so that it can stick to the page. */
export function useColumnsInView(scroller: RefObject<HTMLElement | null>, total: number) {
  const heading = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  const [count, setCount] = useState(DAYS_WITHOUT_PAGER);
  const [isAtEnd, setAtEnd] = useState(false);
  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      const { scrollLeft, scrollWidth, clientWidth } = element;
      const width = scrollWidth / total || LEAST_COLUMN_WIDTH;
      heading.current?.style.setProperty('translate', `${-scrollLeft}px`);
      setFirst(Math.max(Math.round(scrollLeft / width), 0));
      setCount(Math.floor(clientWidth / width));
      setAtEnd(scrollLeft + clientWidth >= scrollWidth - 1);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller, total]);
  function turn(way: 1 | -1): void {
    scroller.current?.scrollTo({ left: (first + way * count) * LEAST_COLUMN_WIDTH });
  }
  return { heading, first, count, isAtEnd, turn };
}
