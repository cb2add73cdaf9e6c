import { MEGABYTE } from '#contract/limits.ts';
import { SECOND } from '#core/time/instant.ts';
import { createTurns } from '../fairness/turns.ts';
import type { Attempt } from './attempt.ts';

/** A size of reply, how many of them a node may hold at once, and how many of those one account may. */
interface Size {
  bytes: number;
  capacity: number;
  share: number;
}

interface Policy {
  /** A reply up to this size needs no place, so it never waits. */
  freeBytes: number;
  /** From the smallest to the largest. A reply waits only for a larger place than it holds, so none can deadlock. */
  sizes: Size[];
  /** While others wait for its size, a reply must grow by `leastProgress` of that size in each such period. */
  checkEvery: number;
  leastProgress: number;
}

const POLICY: Policy = {
  freeBytes: 128 * 1024,
  sizes: [
    { bytes: 4 * MEGABYTE, capacity: 8, share: 2 },
    { bytes: 100 * MEGABYTE, capacity: 1, share: 1 },
  ],
  checkEvery: 3 * SECOND,
  leastProgress: 0.03,
};

/** The memory that one piece of work may use for replies. It holds one reply at a time. */
export interface Room {
  /** Waits until a reply of `bytes` may be held, and gives how large it may grow before it has to ask again. */
  fit(bytes: number, attempt: Attempt): Promise<number>;
  /** Says that the last reply is no longer needed. */
  clear(): void;
}

/** Bounds the memory that downloads hold, and shares it between accounts. Gives the function that opens a room. */
export function createRooms({ freeBytes, sizes, checkEvery, leastProgress } = POLICY): (userId: string) => Room {
  const pools = sizes.map((size) => ({ bytes: size.bytes, turns: createTurns(size), waiting: 0 }));

  return (userId) => {
    let leave: (() => void) | undefined;

    function clear(): void {
      leave?.();
      leave = undefined;
    }

    async function fit(bytes: number, attempt: Attempt): Promise<number> {
      if (bytes <= freeBytes) return freeBytes;
      const pool = pools.find((pool) => pool.bytes >= bytes);
      if (!pool) throw new RangeError(`no room holds ${bytes} bytes`);
      pool.waiting++;
      const turn = pool.turns.wait(userId, { signal: attempt.signal }).finally(() => pool.waiting--);
      const endTurn = await attempt.untimed(turn);
      clear();

      let seen = attempt.received;
      const check = setInterval(() => {
        const isDripping = attempt.isTimed && attempt.received - seen < pool.bytes * leastProgress;
        if (isDripping && pool.waiting > 0) attempt.abort();
        seen = attempt.received;
      }, checkEvery);
      leave = () => {
        clearInterval(check);
        endTurn();
      };
      return pool.bytes;
    }

    return { fit, clear };
  };
}
