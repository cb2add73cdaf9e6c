import { randomUUID } from 'node:crypto';
import type { Log } from '../log.ts';
import { openRedis } from '../redis.ts';
import { type Bus, createLocalBus } from './bus.ts';

const CHANNEL_PREFIX = 'bientot:user:';

/** About five seconds, which a restart of Redis fits in. */
const OUTAGE_RETRIES = 20;

const ignore = () => {};

/** A channel for each person, so that a node gets only its own users' traffic. Its own sockets are served at once, without Redis. */
export async function openRedisBus(url: string, log: Log): Promise<Bus> {
  const local = createLocalBus();
  const origin = randomUUID();
  const publisher = await openRedis(url, log, { retries: OUTAGE_RETRIES });
  const subscriber = await openRedis(url, log, { retries: 0 });
  const subscribed = new Set<string>();

  subscriber.on('message', (channel: string, text: string) => {
    if (!text.startsWith(origin))
      local.publish([channel.slice(CHANNEL_PREFIX.length)], JSON.parse(text.slice(origin.length)));
  });
  // The client would bring back its old channels, whose sockets may have closed meanwhile.
  subscriber.options.autoResubscribe = false;
  subscriber.on('ready', () => {
    for (const userId of subscribed) subscriber.subscribe(CHANNEL_PREFIX + userId).catch(ignore);
  });

  return {
    countListeners: local.countListeners,
    publish(userIds, parcel) {
      local.publish(userIds, parcel);
      const text = origin + JSON.stringify(parcel);
      for (const userId of userIds) publisher.publish(CHANNEL_PREFIX + userId, text).catch(ignore);
    },
    subscribe(userId, listener) {
      const unsubscribe = local.subscribe(userId, listener);
      subscribed.add(userId);
      subscriber.subscribe(CHANNEL_PREFIX + userId).catch(ignore);
      return () => {
        unsubscribe();
        if (local.countListeners(userId) === 0 && subscribed.delete(userId))
          subscriber.unsubscribe(CHANNEL_PREFIX + userId).catch(ignore);
      };
    },
    settle: () => subscriber.ping().then(ignore, ignore),
    onGap: (listener) => void subscriber.on('ready', listener),
    async close() {
      subscriber.disconnect();
      if (publisher.status === 'ready') await publisher.ping().catch(ignore);
      publisher.disconnect();
    },
  };
}
