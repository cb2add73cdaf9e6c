import { type RefObject, useEffect } from 'react';

/** Safari's keyboard covers the page. This sets `--visible-top` and `--visible-height` to the area still visible. */
export function useVisibleArea(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const area = window.visualViewport;
    if (!area) return;
    const measure = () => {
      const isZoomed = area.scale > 1;
      element.current?.style.setProperty('--visible-top', isZoomed ? '' : `${area.offsetTop}px`);
      element.current?.style.setProperty('--visible-height', isZoomed ? '' : `${area.height}px`);
    };
    const watch = new AbortController();
    for (const type of ['resize', 'scroll']) area.addEventListener(type, measure, { signal: watch.signal });
    return () => watch.abort();
  }, [element]);
}
