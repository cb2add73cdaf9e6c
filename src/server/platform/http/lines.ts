import { once } from 'node:events';
import type { FastifyReply } from 'fastify';
import { MAX_REQUESTS_AT_ONCE } from '#contract/limits.ts';
import { giveWay } from '../fairness/give-way.ts';
import { createTurns } from '../fairness/turns.ts';
import { ApiError } from './api-error.ts';
import { accountOrAddressOf } from './rate-limits.ts';

interface Line {
  /** Each kind of request has its own line, so that a person's slow upload does not hold up their own messages. */
  kind: string;
  maxWaiting: number;
}

/** Lets each caller have only a few requests under way, which bounds the time and the memory that one caller can take. */
export function createLines() {
  const turns = createTurns({ capacity: Infinity, share: MAX_REQUESTS_AT_ONCE });

  return async function inLine<T>({ kind, maxWaiting }: Line, reply: FastifyReply, work: () => Promise<T>): Promise<T> {
    // A pipelined reply has no socket until those before it have left. Made earlier, it would only wait in memory.
    if (!reply.raw.socket && !reply.raw.closed) await once(reply.raw, 'socket');
    const owner = `${kind} ${accountOrAddressOf(reply.request)}`;
    if (turns.countWaiting(owner) >= maxWaiting) {
      reply.header('retry-after', 1);
      throw new ApiError('too_many_at_once', { limit: maxWaiting });
    }
    const followsAnother = turns.has(owner);
    const endTurn = await turns.wait(owner);
    try {
      if (followsAnother) await giveWay();
      // The caller hung up while they waited, so nobody will read this refusal.
      if (reply.raw.closed) throw new ApiError('malformed_request');
      return await work();
    } finally {
      // A reply takes memory until it has left. The turn then lasts one more pass of the event loop. Otherwise requests
      // that each finish without waiting for anything would never be seen to follow one another.
      const endSoon = () => setImmediate(endTurn);
      if (reply.raw.closed) endSoon();
      else reply.raw.once('close', endSoon);
    }
  };
}
