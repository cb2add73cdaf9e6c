import { storage } from '#web/lib/storage.ts';
import { createStore } from '#web/lib/store.ts';
import { type Draft, storedDrafts } from '#web/lib/unsent.ts';
import { openSharedList } from './shared-list.ts';

const BLANK: Draft = { text: '' };

export function createDrafts(userId: string) {
  const store = createStore(storedDrafts());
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
      storage.set('drafts', JSON.stringify({ ...storedDrafts(), [key]: kept }));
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
