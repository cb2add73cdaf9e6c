import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { prefersReducedMotion } from '#web/lib/device/media.ts';
import { followTouches, SLACK } from './touches.ts';

/** How far sideways a page must be pulled to turn, in pixels. */
const TURN_DISTANCE = 56;
/** Where there is no page to turn to, the page follows the finger only by this share. */
const RESISTANCE = 0.2;
const SETTLING = { duration: 220, easing: 'cubic-bezier(0.2, 0.8, 0.2, 1)' };

/** 1 is the next page, and -1 the previous one. */
type Step = 1 | -1;

const stepOf = (distance: number): Step => (distance < 0 ? 1 : -1);

function scrollsSideways(element: Element | null, page: HTMLElement): boolean {
  if (!element || element === page) return false;
  const scrolls = element.scrollWidth > element.clientWidth && getComputedStyle(element).overflowX === 'auto';
  return scrolls || scrollsSideways(element.parentElement, page);
}

function followSwipes(page: HTMLElement, canTurn: (step: Step) => boolean, turn: (step: Step) => void) {
  let start: Touch | undefined;
  /** Undefined until the finger has gone sideways. */
  let distance: number | undefined;

  function begin(event: TouchEvent): void {
    const { target, touches } = event;
    // A second finger means a pinch, and on a page that is zoomed in a finger pans.
    const isFree = touches.length === 1 && (visualViewport?.scale ?? 1) <= 1;
    release(event);
    if (!isFree || !(target instanceof Element) || scrollsSideways(target, page)) return;
    start = touches[0];
    // If what the finger is on leaves the page meanwhile, as a placeholder does, only it hears that the touch has ended.
    target.addEventListener('touchend', (end) => target.isConnected || release(end), { once: true });
  }

  function follow(event: TouchEvent): void {
    const [touch] = event.touches;
    if (!start || !touch) return;
    const [across, down] = [touch.clientX - start.clientX, touch.clientY - start.clientY];
    if (distance === undefined) {
      if (Math.hypot(across, down) < SLACK) return;
      // Something inside may have taken the gesture, as a grid does while it is painted.
      if (Math.abs(across) < Math.abs(down) || event.defaultPrevented) start = undefined;
    }
    if (start) pull(event, across);
  }

  function pull(event: TouchEvent, across: number): void {
    if (event.cancelable) event.preventDefault();
    distance = across;
    if (!prefersReducedMotion()) page.style.translate = `${canTurn(stepOf(across)) ? across : across * RESISTANCE}px`;
  }

  function release({ type }: Event): void {
    const pulled = distance ?? 0;
    const step = stepOf(pulled);
    const turns = type === 'touchend' && Math.abs(pulled) > TURN_DISTANCE && canTurn(step);
    const from = turns ? { translate: `${step * 40}%`, opacity: 0 } : { translate: page.style.translate };
    if (page.style.translate) page.animate({ ...from, offset: 0 }, SETTLING);
    page.style.translate = '';
    start = undefined;
    distance = undefined;
    if (turns) turn(step);
  }

  return followTouches(page, begin, follow, release);
}

interface SwipeProps {
  onTurn: (step: Step) => void;
  canTurn?: (step: Step) => boolean;
  children: ReactNode;
}

/**
 * A page that follows a finger sideways and then turns, while a finger that goes up or down still scrolls. Keep it
 * mounted while its content loads, and offer buttons that turn it too, for a mouse and a keyboard.
 */
export function Swipe({ onTurn, canTurn = () => true, children }: SwipeProps) {
  const page = useRef<HTMLDivElement>(null);
  const turn = useEffectEvent(onTurn);
  const mayTurn = useEffectEvent(canTurn);
  useEffect(() => (page.current ? followSwipes(page.current, mayTurn, turn) : undefined), []);
  return (
    <div className="-mx-4 overflow-x-clip px-4">
      <div ref={page}>{children}</div>
    </div>
  );
}
