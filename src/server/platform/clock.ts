import type { Instant } from '#core/time/instant.ts';

export interface Clock {
  now(): Instant;
}

export const systemClock: Clock = { now: Date.now };
