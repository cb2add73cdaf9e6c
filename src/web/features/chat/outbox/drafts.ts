import { storage } from '#web/lib/storage.ts';
import { createStore } from '#web/lib/store.ts';
import { openSharedList } from './shared-list.ts';

export interface Draft {
  text: string;
  replyTo?: number;
  /** Why the message could not be sent. */
  problem?: string;
}

/** Drafts are keyed by user and conversation. Local storage writes at once, so a reload can't lose the last keystroke. */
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
  // Photos are stored apart from the text, because local storage can't hold a file.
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
    /** Without a photo, it removes the one that was attached. */
    attach(conversationId: string, photo?: Blob) {
      const added = photo ? [{ conversationId, photo }] : [];
      void photos.change((all) => [...all.filter((other) => other.conversationId !== conversationId), ...added]);
    },
    close: photos.close,
  };
}
