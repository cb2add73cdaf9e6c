import { get, createStore as openDatabase, update } from 'idb-keyval';
import { createStore } from '#web/lib/store.ts';
import { openLists, UNSENT_DATABASE } from '#web/lib/unsent.ts';

type Change<Item> = (items: Item[]) => Item[];

/** It connects at its first use, and all the lists share that connection. */
const database = openDatabase(UNSENT_DATABASE, 'outbox');

/**
 * A list in IndexedDB that every tab sees. A change shows at once, and is applied to the stored list in one
 * transaction, so tabs need no lock. Where storage is blocked or full, the list carries on in this tab's memory.
 */
export function openSharedList<Item>(key: string) {
  const store = createStore<Item[]>([]);
  const otherTabs = new BroadcastChannel(`${UNSENT_DATABASE}.${key}`);
  let isStored = true;
  let isOpen = true;
  let changes = 0;

  async function reload() {
    const changesBefore = changes;
    try {
      const items = await get<Item[]>(key, database);
      if (isStored && changes === changesBefore) store.set(items ?? []);
    } catch {
      isStored = false;
    }
  }

  async function change(apply: Change<Item>) {
    changes++;
    store.set(apply(store.get()));
    try {
      await update<Item[]>(key, (items = []) => apply(items), database);
    } catch {
      isStored = false;
    }
    if (isOpen) otherTabs.postMessage(null);
    await reload();
  }

  function close() {
    isOpen = false;
    openLists.delete(key);
    otherTabs.close();
  }

  openLists.set(key, store);
  otherTabs.onmessage = reload;
  return { store, change, reload, close, isStored: () => isStored };
}
