import { formatInstant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';

export function toRange({ start, end }: Interval) {
  return { from: formatInstant(start), to: formatInstant(end) };
}

export function formatEnds({ start, end }: Interval) {
  return { start: formatInstant(start), end: formatInstant(end) };
}

/** Instants travel as text, and `core` works on numbers. */
export function parseEnds<Item extends { start: string; end: string }>({ start, end, ...rest }: Item) {
  return { ...rest, start: Date.parse(start), end: Date.parse(end) };
}
