import { SECOND } from '#core/time/instant.ts';
import { checkSession, doublingDelay, scheduler } from '#web/lib/api/cache.ts';
import { hasStatus, isGone, isOwnRefusal } from '#web/lib/api/error.ts';
import { retryConnection } from '#web/lib/socket/state.ts';

const retryDelay = doublingDelay(30 * SECOND);

/**
 * Whether another try would only be refused again. A session can be renewed, and a rate limit ends. A proxy's refusal
 * may only mean that the server is down, unless it is about the size of what was sent.
 */
export const isFinal = (error: unknown) =>
  hasStatus(error, 413) || (isOwnRefusal(error) && !hasStatus(error, 401) && !hasStatus(error, 429));

interface Work<Item> {
  /** The items that are still to be sent, oldest first. */
  pending: () => Item[];
  /** Items of one lane, such as a conversation, keep their order. Lanes do not wait for each other. */
  laneOf: (item: Item) => string;
  /** Sends an item, and takes it out of the pending ones. */
  send: (item: Item) => Promise<void>;
  /** Takes an item that the server will never accept out of the pending ones. */
  onRefused: (item: Item, error: unknown) => Promise<void>;
}

/**
 * Sends the oldest item of each lane, and the next only once that one is answered. What gets no answer is
 * tried again, so sending it twice must be harmless.
 */
export function createQueue<Item>({ pending, laneOf, send, onRefused }: Work<Item>) {
  const busy = new Set<string>();
  let isOpen = true;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Returns false if the item must be tried again later. */
  async function attempt(item: Item): Promise<boolean> {
    try {
      await send(item);
    } catch (error) {
      if (hasStatus(error, 401)) checkSession();
      if (!isOpen || !isFinal(error)) return false;
      await onRefused(item, error);
      // The page may still show a chat that has been deleted, or that I am no longer in.
      if (isGone(error)) void scheduler.fetchAll();
    }
    return true;
  }

  async function drain(lane: string) {
    if (busy.has(lane)) return;
    busy.add(lane);
    const oldest = () => (isOpen ? pending().find((item) => laneOf(item) === lane) : undefined);
    let next = oldest();
    while (next && (await attempt(next))) {
      if (failures > 0) retryConnection();
      failures = 0;
      next = oldest();
    }
    busy.delete(lane);
    if (!next) return;
    clearTimeout(timer);
    timer = setTimeout(flush, retryDelay(failures++));
  }

  function flush() {
    for (const item of pending()) void drain(laneOf(item));
  }

  function close() {
    isOpen = false;
    clearTimeout(timer);
  }

  return { flush, close };
}
