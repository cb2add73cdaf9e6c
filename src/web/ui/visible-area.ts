/**
 * Safari's keyboard covers the page, and does not shorten it. As an element's `ref`, this sets `--visible-top` and
 * `--visible-height` on it to the area that is still visible. They are unset while the page is zoomed in.
 */
export function followVisibleArea(element: HTMLElement | null) {
  const area = window.visualViewport;
  if (!area || !element) return;
  const measure = () => {
    const isZoomed = area.scale > 1;
    element.style.setProperty('--visible-top', isZoomed ? '' : `${area.offsetTop}px`);
    element.style.setProperty('--visible-height', isZoomed ? '' : `${area.height}px`);
  };
  const watch = new AbortController();
  for (const type of ['resize', 'scroll']) area.addEventListener(type, measure, { signal: watch.signal });
  return () => watch.abort();
}
