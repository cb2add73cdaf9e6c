import type { Redis } from 'ioredis';
import { SECOND } from '#core/time/instant.ts';
import { causeOf } from './cause.ts';
import type { Log } from './log.ts';

const RECONNECT_DELAY = 250;

/** Everything that uses Redis also works without it for a while, so a command waits only through a short outage. */
export async function openRedis(url: string, log: Log, { retries }: { retries: number }): Promise<Redis> {
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, {
    lazyConnect: true,
    enableAutoPipelining: true,
    enableOfflineQueue: retries > 0,
    maxRetriesPerRequest: retries,
    commandTimeout: SECOND + retries * RECONNECT_DELAY,
    retryStrategy: () => RECONNECT_DELAY,
  });
  let lastError: unknown;
  redis.on('error', (err) => {
    lastError = err;
  });
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    throw new Error(`cannot reach REDIS_URL (${causeOf(lastError ?? error)})`);
  });
  redis.on('ready', () => log.warn('reconnected to Redis'));
  return redis;
}
