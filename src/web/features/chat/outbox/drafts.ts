import { newClientId } from '#web/lib/api/client.ts';
import { storage } from '#web/lib/storage.ts';
import { createStore } from '#web/lib/store.ts';
import { type Draft, storedDrafts, unsentKeysOf } from '#web/lib/unsent.ts';
import type { PickedPhoto } from './outgoing.ts';
import { openSharedList } from './shared-list.ts';

const BLANK: Draft = { text: '' };

export interface DraftPhoto {
  conversationId: string;
  photo: Blob;
  proportions?: number;
  /** Release 0.1.0 kept one photo for a conversation, and gave it no id. */
  id?: string;
}

export function createDrafts(userId: string) {
  const store = createStore(storedDrafts());
  // Photos are stored apart from the text, because local storage can't hold a file.
  const photos = openSharedList<DraftPhoto>(unsentKeysOf(userId).draftPhotos);
  void photos.reload();
  const keyOf = (conversationId: string) => `${userId}/${conversationId}`;
  const get = (conversationId: string) => store.get()[keyOf(conversationId)] ?? BLANK;
  return {
    get,
    subscribe: store.subscribe,
    change(conversationId: string, changes: Partial<Draft>) {
      const key = keyOf(conversationId);
      const draft = { ...get(conversationId), problem: undefined, ...changes };
      const { text, mentionIds, replyTo } = draft;
      const kept = text || replyTo ? { text, mentionIds, replyTo } : undefined;
      storage.set('drafts', JSON.stringify({ ...storedDrafts(), [key]: kept }));
      store.set({ ...store.get(), [key]: draft });
    },
    photos: photos.store,
    attach(conversationId: string, picked: PickedPhoto[]) {
      const added = picked.map(({ blob, proportions }) => ({
        conversationId,
        photo: blob,
        proportions,
        id: newClientId(),
      }));
      return photos.change((all) => [...all, ...added]);
    },
    detach(removed: DraftPhoto[]) {
      const isRemoved = ({ conversationId, id }: DraftPhoto) =>
        removed.some((one) => one.conversationId === conversationId && one.id === id);
      if (removed.length > 0) void photos.change((all) => all.filter((one) => !isRemoved(one)));
    },
    close: photos.close,
  };
}

export type Drafts = ReturnType<typeof createDrafts>;
