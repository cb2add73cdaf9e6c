import { MEGABYTE } from '#contract/limits.ts';
import { SECOND } from '#core/time/instant.ts';
import { createTurns } from '../fairness/turns.ts';
import type { Attempt } from './attempt.ts';

/** A reply up to this size needs no place, so it never waits. */
const FREE_BYTES = 128 * 1024;

/**
 * The sizes of place, how many of each a node has, and how many of those one account may hold. A reply only ever waits
 * for a larger place than the one it holds, so two replies can't wait for each other.
 */
const SIZES = [
  { bytes: 4 * MEGABYTE, capacity: 8, share: 2 },
  { bytes: 100 * MEGABYTE, capacity: 1, share: 1 },
];

/** While others wait for its size of place, a reply must fill this much of its own in each period, or time out. */
const LEAST_PROGRESS = 0.03;
const PROGRESS_PERIOD = 10 * SECOND;

/** The memory that one piece of work may use for replies. It holds one reply at a time. */
export interface Room {
  /** Waits until a reply of `bytes` may be held, and gives how large it may grow before it has to ask again. */
  fit(bytes: number, attempt: Attempt): Promise<number>;
  /** Says that the last reply is no longer needed. */
  clear(): void;
}

/** Bounds the memory that downloads hold, and shares it between accounts. Gives the function that opens a room. */
export function createRooms(): (userId: string) => Room {
  const pools = SIZES.map((size) => ({ bytes: size.bytes, turns: createTurns(size), waiting: 0 }));

  return (userId) => {
    let leave: (() => void) | undefined;

    function clear(): void {
      leave?.();
      leave = undefined;
    }

    async function fit(bytes: number, attempt: Attempt): Promise<number> {
      if (bytes <= FREE_BYTES) return FREE_BYTES;
      const pool = pools.find((pool) => pool.bytes >= bytes);
      if (!pool) throw new RangeError(`no room holds ${bytes} bytes`);
      pool.waiting++;
      const turn = pool.turns.wait(userId, { signal: attempt.signal }).finally(() => pool.waiting--);
      const endTurn = await attempt.untimed(turn);
      clear();

      let seen = attempt.received;
      const check = setInterval(() => {
        const isDripping = attempt.isTimed && attempt.received - seen < pool.bytes * LEAST_PROGRESS;
        if (isDripping && pool.waiting > 0) attempt.abort();
        seen = attempt.received;
      }, PROGRESS_PERIOD);
      leave = () => {
        clearInterval(check);
        endTurn();
      };
      return pool.bytes;
    }

    return { fit, clear };
  };
}
