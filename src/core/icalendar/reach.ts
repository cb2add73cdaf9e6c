import type { Interval } from '../time/interval.ts';

/** `outlook`: Exchange publishes only some months, and does not say how many. `stated`: the file gives its own range. */
export const REACH_REASONS = ['outlook', 'stated'] as const;

/** The time that a calendar covers, outside which nothing is known. It may be empty, ending before it starts. */
export interface Reach extends Interval {
  reason: (typeof REACH_REASONS)[number];
}

/** The time that all the calendars cover, with the reason of the one that ends first. */
export function commonReach(reaches: readonly (Reach | undefined)[]): Reach | undefined {
  const known = reaches.filter((reach) => reach !== undefined).sort((a, b) => a.end - b.end);
  const [first] = known;
  return first && { ...first, start: known.reduce((latest, { start }) => Math.max(latest, start), first.start) };
}
