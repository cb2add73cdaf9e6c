import { storage } from '#web/lib/storage.ts';
import { createStore } from '#web/lib/store.ts';
import { openSharedList } from './shared-list.ts';

export interface Draft {
  text: string;
  replyTo?: number;
  /** Why it was not sent. */
  problem?: string;
}

/** By user and conversation. Local storage, since it is written before a reload can come between. */
function readStored(): Record<string, Draft | undefined> {
  try {
    return { ...JSON.parse(storage.get('drafts') ?? '{}') };
  } catch {
    return {};
  }
}

const BLANK: Draft = { text: '' };

export function createDrafts(userId: string) {
  const store = createStore(readStored());
  // Apart from the text, as local storage holds no file.
  const photos = openSharedList<{ conversationId: string; photo: Blob }>(`${userId}/photos`);
  void photos.reload();
  const keyOf = (conversationId: string) => `${userId}/${conversationId}`;
  const get = (conversationId: string) => store.get()[keyOf(conversationId)] ?? BLANK;
  return {
    get,
    subscribe: store.subscribe,
    change(conversationId: string, changes: Partial<Draft>) {
      const key = keyOf(conversationId);
      const draft = { ...get(conversationId), problem: undefined, ...changes };
      const kept = draft.text || draft.replyTo ? { text: draft.text, replyTo: draft.replyTo } : undefined;
      storage.set('drafts', JSON.stringify({ ...readStored(), [key]: kept }));
      store.set({ ...store.get(), [key]: draft });
    },
    photoOf: (id: string) => photos.store.get().find(({ conversationId }) => conversationId === id)?.photo,
    subscribeToPhotos: photos.store.subscribe,
    /** With no photo, it takes off the one that was there. */
    attach(conversationId: string, photo?: Blob) {
      const added = photo ? [{ conversationId, photo }] : [];
      void photos.change((all) => [...all.filter((other) => other.conversationId !== conversationId), ...added]);
    },
    close: photos.close,
  };
}
