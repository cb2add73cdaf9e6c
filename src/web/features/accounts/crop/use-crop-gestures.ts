import { type KeyboardEvent, type PointerEvent, useRef, type WheelEvent } from 'react';
import type { Adjustment } from './crop.ts';

const STEP = 0.05;
const ZOOM_STEP = 1.1;
/** A finger that moves fewer pixels than this has tapped. */
const TAP_SLACK = 6;
/** How far a wheel must scroll to double the zoom. */
const WHEEL_PER_DOUBLING = 500;

/** An arrow moves the photo its way, as a drag does, so the square goes the other way. */
const KEYS: Partial<Record<string, Adjustment>> = {
  ArrowLeft: { right: STEP },
  ArrowRight: { right: -STEP },
  ArrowUp: { down: STEP },
  ArrowDown: { down: -STEP },
  '+': { scale: ZOOM_STEP },
  '=': { scale: ZOOM_STEP },
  '-': { scale: 1 / ZOOM_STEP },
};

interface Point {
  x: number;
  y: number;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** The handlers of a square frame: drag, pinch, wheel and keys. For those who can't drag, a tap centres on its spot. */
export function useCropGestures(onAdjust: (adjustment: Adjustment) => void) {
  const fingers = useRef(new Map<number, Point>()).current;
  const tap = useRef<Point>(undefined);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pointOf(event));
      tap.current = fingers.size === 1 ? pointOf(event) : undefined;
    },
    onPointerMove(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
      if (!from) return;
      if (tap.current && distance(tap.current, to) > TAP_SLACK) tap.current = undefined;
      const other = [...fingers.values()].find((finger) => finger !== from);
      fingers.set(event.pointerId, to);
      // The photo follows the middle of the fingers, which each of them moves by its share.
      const reach = event.currentTarget.clientWidth * fingers.size;
      const scale = other && Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      onAdjust({ right: (from.x - to.x) / reach, down: (from.y - to.y) / reach, scale });
    },
    onPointerUp({ currentTarget }: PointerEvent) {
      if (!tap.current) return;
      const { left, top, width } = currentTarget.getBoundingClientRect();
      onAdjust({ right: (tap.current.x - left) / width - 0.5, down: (tap.current.y - top) / width - 0.5 });
      tap.current = undefined;
    },
    onLostPointerCapture: ({ pointerId }: PointerEvent) => void fingers.delete(pointerId),
    onWheel: ({ deltaY }: WheelEvent) => onAdjust({ scale: 2 ** (-deltaY / WHEEL_PER_DOUBLING) }),
    onKeyDown(event: KeyboardEvent) {
      const adjustment = KEYS[event.key];
      if (!adjustment || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      onAdjust(adjustment);
    },
  };
}
