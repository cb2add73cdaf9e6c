import { useRef } from 'react';

/** What most systems count as a double click. */
const DOUBLE_TAP_TIME = 500;
/** How far the second tap of a double tap lands from the first, in pixels. */
const WOBBLE = 24;

const CONTROLS = 'button, a[href], [role^=menuitem]';

/** Props for a control that is meant to be tapped again and again, such as an arrow that turns pages. */
export const REPEATABLE = { 'data-repeatable': true };

/**
 * Covers the spot that was just tapped, so that a second tap reaches nothing, whatever has moved there since: the next
 * row, the opposite button, or a dialog. The cover stays inside the tapped control, so its neighbours work at once.
 */
function coverSpot({ target, detail, clientX, clientY }: MouseEvent): void {
  const control = target instanceof Element && target.closest(CONTROLS);
  // A click that comes from the keyboard has a `detail` of 0.
  if (!control || detail === 0 || control.hasAttribute('data-repeatable')) return;
  const box = control.getBoundingClientRect();
  // A finger that narrowly misses a control still presses it, so the spot may reach a little past the control's edge.
  const [left, right] = reach(clientX, box.left, box.right);
  const [top, bottom] = reach(clientY, box.top, box.bottom);
  const cover = document.createElement('div');
  cover.className = 'pointer-events-auto fixed z-100 cursor-pointer touch-manipulation select-none';
  const size = { width: `${right - left}px`, height: `${bottom - top}px` };
  Object.assign(cover.style, { left: `${left}px`, top: `${top}px`, ...size });
  cover.dataset.cover = '';
  document.body.append(cover);
  cover.animate(null, DOUBLE_TAP_TIME).onfinish = () => cover.remove();
}

function reach(point: number, start: number, end: number): [number, number] {
  const near = (limit: number, way: 1 | -1) => point + way * Math.min(Math.max(way * (limit - point), 2), WOBBLE);
  return [near(start, -1), near(end, 1)];
}

/** A press on the cover must not move the focus, nor count as a press outside a dialog, which would close that. */
function absorb(event: Event): void {
  if (!(event.target instanceof HTMLElement && 'cover' in event.target.dataset)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call it once. Every button and link is then safe from a double tap. */
export function guardAgainstDoubleTaps(): void {
  for (const type of ['pointerdown', 'mousedown', 'click']) addEventListener(type, absorb, true);
  addEventListener('click', coverSpot, true);
}

/** The same for Enter pressed twice. `submit` ignores a quick repeat, unless `rearm` was called in between. */
export function useSingleSubmit(onSubmit: () => void) {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const rearm = () => {
    clearTimeout(timer.current);
    timer.current = undefined;
  };
  function submit(): void {
    if (timer.current !== undefined) return;
    timer.current = setTimeout(rearm, DOUBLE_TAP_TIME);
    onSubmit();
  }
  return { submit, rearm };
}
