import type { FastifyRequest } from 'fastify';
import { ATTEMPT_HEADER, GIVEN_UP_HEADER, MAX_GIVEN_UP, MAX_GIVEN_UP_KEPT } from '#contract/attempts.ts';
import type { Bus } from '../realtime/bus.ts';
import { ApiError } from './api-error.ts';

/** The bus addresses people by their id. No person has this one, and every node listens to it. */
const EVERY_NODE = 'given-up';
const ATTEMPT_ID = /^\w{1,40}$/;

/**
 * A write that its page gave up on may arrive after the page's next write, and would then undo it. The next write names
 * it, so we refuse it. The ids are random, so nobody can name another person's write.
 */
export function createLateWriteGuard(bus: Bus) {
  const givenUp = new Set<string>();

  function remember(ids: string[]): void {
    for (const id of ids) givenUp.add(id);
    for (const oldest of givenUp) {
      if (givenUp.size <= MAX_GIVEN_UP_KEPT) break;
      givenUp.delete(oldest);
    }
  }

  bus.subscribe(EVERY_NODE, (parcel) => 'frame' in parcel && remember(JSON.parse(parcel.frame)));

  return function refuseIfLate({ headers }: FastifyRequest): void {
    const named = headers[GIVEN_UP_HEADER];
    if (typeof named === 'string') {
      const ids = named.split(',', MAX_GIVEN_UP).filter((id) => ATTEMPT_ID.test(id));
      remember(ids);
      bus.publish([EVERY_NODE], { frame: JSON.stringify(ids) });
    }
    const attempt = headers[ATTEMPT_HEADER];
    if (typeof attempt === 'string' && givenUp.has(attempt)) throw new ApiError('changed_meanwhile');
  };
}
