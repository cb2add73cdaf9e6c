import { t } from 'i18next';
import { newClientId } from '#web/lib/api/client.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { toast } from '#web/lib/toast.ts';
import { createQueue } from './queue.ts';
import { openSharedList } from './shared-list.ts';

interface TapWork<Tap> {
  laneOf: (tap: Tap) => string;
  send: (tap: Tap) => Promise<void>;
  /** The page may have missed the news that explains a refusal, such as the closing of a poll. */
  catchUp: (tap: Tap) => void;
  /** Whether a new tap makes a waiting one pointless. */
  replaces?: (later: Tap, earlier: Tap) => boolean;
}

export const toastRefusal = (error: unknown) =>
  toast({ variant: 'destructive', title: t('outbox.change_refused'), description: messageOf(error) });

/** Keeps taps, such as votes, under this key until the server has them. One that it refuses is dropped, with a toast. */
export function createTapQueue<Tap>(key: string, { laneOf, send, catchUp, replaces }: TapWork<Tap>) {
  const list = openSharedList<Tap & { id: string }>(key);
  const remove = ({ id }: { id: string }) => list.change((all) => all.filter((other) => other.id !== id));
  const queue = createQueue({
    pending: list.store.get,
    laneOf,
    send: (tap) => send(tap).then(() => remove(tap)),
    onRefused(tap, error) {
      toastRefusal(error);
      catchUp(tap);
      return remove(tap);
    },
  });

  void list.reload().then(queue.flush);
  return {
    waiting: list.store,
    flush: queue.flush,
    async add(tap: Tap) {
      const added = { ...tap, id: newClientId() };
      await list.change((all) => [...all.filter((earlier) => !replaces?.(added, earlier)), added]);
      queue.flush();
    },
    close() {
      queue.close();
      list.close();
    },
  };
}
