/** A finger that has moved less than this, in pixels, has not chosen a direction yet. */
export const SLACK = 10;

type Listener = (event: TouchEvent) => void;

/** Hears a gesture from its start to its end or its interruption. It returns a function that stops listening. */
export function followTouches(element: HTMLElement, begin: Listener, follow: Listener, release: Listener): () => void {
  const listening = new AbortController();
  // Only a listener that is not passive can keep the browser from scrolling instead.
  const options = { passive: false, signal: listening.signal };
  element.addEventListener('touchstart', begin, options);
  element.addEventListener('touchmove', follow, options);
  element.addEventListener('touchend', release, options);
  element.addEventListener('touchcancel', release, options);
  return () => listening.abort();
}
