import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { RATE_LIMITS, type RateLimit, type RateLimitName } from '#contract/limits.ts';
import { MINUTE } from '#core/time/instant.ts';
import { translate } from '../locales/translate.ts';
import { hashToken } from '../tokens.ts';
import { ApiError } from './api-error.ts';
import { languageOf } from './caller.ts';

export type Limiter = ReturnType<typeof createLimiter>;

/** One IPv6 customer has a whole network, so it counts as one address. */
function networkOf({ ip }: FastifyRequest): string {
  const address = ipaddr.isValid(ip) ? ipaddr.process(ip) : undefined;
  return address?.toByteArray().slice(0, 8).join('.') ?? ip;
}

export const accountOrAddressOf = (request: FastifyRequest) => request.user?.id ?? networkOf(request);

/** Runs after validation, so the address in the body is a trimmed, lower-case string. */
const emailOf = (request: FastifyRequest) => (request.body as { email: string }).email;

const KEYS: Record<RateLimit['per'], (request: FastifyRequest) => string> = {
  account: accountOrAddressOf,
  email: (request) => hashToken(emailOf(request)),
  // Most mail services deliver name+anything to the inbox of name.
  inbox: (request) => hashToken(emailOf(request).replace(/\+[^@]*/, '')),
  address: networkOf,
};

/**
 * `passwordStampOf` gives a text that changes with the password of an address. It is part of some counters' keys, so a
 * new password starts a new count on every node, with nothing to delete in Redis or in another process's memory.
 */
export function createLimiter(http: FastifyInstance, passwordStampOf: (email: string) => Promise<string>) {
  const counters = Object.entries<RateLimit>(RATE_LIMITS).map(([name, rule]) => {
    const { max, window, per, onlyFailures, endsWithPassword } = rule;
    // In Redis, all counters share one space.
    const keyOf = (request: FastifyRequest) => `${name} ${KEYS[per](request)}`;
    const stampedKeyOf = async (request: FastifyRequest) =>
      `${keyOf(request)} ${await passwordStampOf(emailOf(request))}`;
    const keyGenerator = endsWithPassword ? stampedKeyOf : keyOf;
    return { name, onlyFailures, count: http.createRateLimit({ max, timeWindow: window, keyGenerator }) };
  });

  /** Takes the turn before the work, so that guesses sent together can't all slip through. */
  return async function limit<T>(names: readonly RateLimitName[], reply: FastifyReply, work: () => Promise<T>) {
    const applying = counters.filter(({ name }) => names.some((wanted) => wanted === name));
    for (const { count } of applying) {
      const turn = await count(reply.request);
      if (turn.isAllowed || !turn.isExceeded) continue;
      reply.header('retry-after', turn.ttlInSeconds);
      const language = languageOf(reply.request);
      const rate = { detail: turn.max.toLocaleString(language), limit: turn.timeWindow / MINUTE };
      const detail = translate(language, 'times_in_minutes', rate);
      throw new ApiError('rate_limited', { detail, limit: Math.ceil(turn.ttlInSeconds / 60) });
    }
    const result = await work();
    for (const { count, onlyFailures } of applying) if (onlyFailures) await count(reply.request, { refund: true });
    return result;
  };
}
