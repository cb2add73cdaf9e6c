import { followTouches, SLACK } from './touches.ts';

/** How far down a sheet must be dragged to close, in pixels. */
const SHUT_DISTANCE = 96;

/** Whether a finger on this element is there for something else: to type, to paint or crop, or to scroll back up. */
function hasOwnUseForTouch(element: Element | null, sheet: HTMLElement): boolean {
  if (!element) return false;
  if (element.scrollTop > 0 || element.matches('textarea, [type=range], .touch-none')) return true;
  return element !== sheet && hasOwnUseForTouch(element.parentElement, sheet);
}

/** Lets a finger drag a sheet down and shut. It returns a function that stops listening. */
export function dragShut(sheet: HTMLElement, close: () => void): () => void {
  let start: Touch | undefined;
  let distance = 0;

  function begin({ target, touches }: TouchEvent): void {
    const isFree = touches.length === 1 && target instanceof Element && !hasOwnUseForTouch(target, sheet);
    start = isFree ? touches[0] : undefined;
  }

  function follow(event: TouchEvent): void {
    const [touch] = event.touches;
    if (!start || !touch) return;
    const down = touch.clientY - start.clientY;
    const sideways = Math.abs(touch.clientX - start.clientX);
    if (distance === 0 && Math.hypot(down, sideways) < SLACK) return;
    if (distance === 0 && (down < sideways || !event.cancelable || event.defaultPrevented)) {
      start = undefined;
      return;
    }
    event.preventDefault();
    distance = Math.max(down, 1);
    Object.assign(sheet.style, { translate: `0 ${distance}px`, transition: 'none' });
  }

  function release({ type }: TouchEvent): void {
    if (type === 'touchend' && distance > SHUT_DISTANCE) close();
    Object.assign(sheet.style, { translate: '', transition: '' });
    start = undefined;
    distance = 0;
  }

  return followTouches(sheet, begin, follow, release);
}
