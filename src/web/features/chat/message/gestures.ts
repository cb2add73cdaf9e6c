import { SLACK } from '#web/ui/touches.ts';

/** How long a finger must stay still, in milliseconds. */
const HOLD_TIME = 450;
/** How far a message must be pulled to be answered, in pixels. */
export const REPLY_DISTANCE = 56;
/** A swipe that starts this near the left of the screen, in pixels, is the browser's way back. */
const EDGE = 20;

/** A finger or a right click on these is for the browser, or for the control itself. */
const FIELDS = 'textarea, select, input:not([type=checkbox], [type=radio]), .touch-none';

export type Point = { x: number; y: number };

export interface Gestures {
  canReply: boolean;
  onPull: (distance: number) => void;
  onReply: () => void;
  onMenu: (at: Point, isByTouch: boolean) => void;
}

const buzz = () => navigator.vibrate?.(10);

/** Chrome would take a quick pull for a fling, although nothing scrolls, and spend the next tap on stopping it. */
const keepFromBrowser = (event: Event) => event.cancelable && event.preventDefault();

const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector) !== null;

/** The browser's own menu is the way to copy a link's address or a part of the text. */
function wantsBrowserMenu(event: MouseEvent, row: HTMLElement): boolean {
  const selection = getSelection();
  const hasSelection = selection?.isCollapsed === false && selection.containsNode(row, true);
  return event.shiftKey || hasSelection || isOn(event, 'a[target=_blank]');
}

/**
 * Hears a swipe to the right, a long press and a right click on a message, and returns a function that stops listening.
 * The row's `touch-action` leaves scrolling to the browser, which then cancels the pointer, so a scroll never waits for us.
 */
export function followGestures(row: HTMLElement, current: () => Gestures): () => void {
  let touch: { start: Point; phase: 'still' | 'pulling' | 'held' | 'dropped'; distance: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasGesture = false;

  function hold() {
    if (touch?.phase !== 'still') return;
    touch.phase = 'held';
    buzz();
    current().onMenu(touch.start, true);
  }

  function begin(event: PointerEvent) {
    cancel();
    wasGesture = false;
    if (event.pointerType === 'mouse' || !event.isPrimary || isOn(event, FIELDS)) return;
    touch = { start: { x: event.clientX, y: event.clientY }, phase: 'still', distance: 0 };
    timer = setTimeout(hold, HOLD_TIME);
  }

  function follow({ clientX, clientY, isPrimary }: PointerEvent) {
    if (!touch || !isPrimary) return;
    const [across, down] = [clientX - touch.start.x, clientY - touch.start.y];
    if (touch.phase === 'still' && Math.hypot(across, down) >= SLACK) {
      const isSwipe = across > Math.abs(down) && touch.start.x > EDGE && current().canReply;
      touch.phase = isSwipe ? 'pulling' : 'dropped';
    }
    if (touch.phase !== 'pulling') return;
    row.addEventListener('touchmove', keepFromBrowser, { passive: false });
    if (across >= REPLY_DISTANCE && touch.distance < REPLY_DISTANCE) buzz();
    touch.distance = Math.max(across, 0);
    current().onPull(touch.distance);
  }

  function cancel() {
    clearTimeout(timer);
    row.removeEventListener('touchmove', keepFromBrowser);
    if (touch?.distance) current().onPull(0);
    touch = undefined;
  }

  function release() {
    wasGesture = touch?.phase === 'held' || touch?.phase === 'pulling';
    const replies = (touch?.distance ?? 0) >= REPLY_DISTANCE;
    cancel();
    if (replies) current().onReply();
  }

  function openMenu(event: MouseEvent) {
    if (isOn(event, FIELDS) || (!touch && wantsBrowserMenu(event, row))) return;
    event.preventDefault();
    // Android reports a long press in this way, perhaps before our own time is up.
    if (touch) hold();
    else current().onMenu({ x: event.clientX, y: event.clientY }, false);
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  row.addEventListener('pointerdown', begin, options);
  row.addEventListener('pointermove', follow, options);
  row.addEventListener('pointerup', release, options);
  row.addEventListener('pointercancel', cancel, options);
  row.addEventListener('contextmenu', openMenu, options);
  // Otherwise a held photo or link would be dragged, and lifting the finger would tap whatever is under it by then.
  row.addEventListener('dragstart', (event) => touch && event.preventDefault(), options);
  row.addEventListener('touchend', (event) => wasGesture && event.cancelable && event.preventDefault(), options);
  return () => {
    cancel();
    listening.abort();
  };
}
