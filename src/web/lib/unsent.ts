import { clear, createStore, get } from 'idb-keyval';
import { countUnsaved } from './api/writes.ts';
import { storage } from './storage.ts';
import type { Store } from './store.ts';

/** The IndexedDB database that holds what waits to be sent. */
export const UNSENT_DATABASE = 'bientot-unsent';

/** The keys of a person's lists in that database. */
export const unsentKeysOf = (userId: string) => ({
  messages: `${userId}/messages`,
  releasedMessages: userId,
  draftPhotos: `${userId}/photos`,
  changes: `${userId}/changes`,
  placeVotes: `${userId}/place-votes`,
});

/** The lists of that database that this tab has open, by key. Where storage is blocked, they are the only copy. */
export const openLists = new Map<string, Pick<Store<unknown[]>, 'get'>>();

export interface Draft {
  text: string;
  /** Who was picked for the names in the text. */
  mentionIds?: string[];
  replyTo?: number;
  /** Why the message could not be sent. */
  problem?: string;
}

/** Drafts are keyed by user and conversation. Local storage writes at once, so a reload can't lose the last keystroke. */
export function storedDrafts(): Record<string, Draft | undefined> {
  try {
    return { ...JSON.parse(storage.get('drafts') ?? '{}') };
  } catch {
    return {};
  }
}

async function itemsOf<Item>(key: string): Promise<Item[]> {
  const held = (openLists.get(key)?.get() ?? []) as Item[];
  try {
    return held.length > 0 ? held : ((await get<Item[]>(key, createStore(UNSENT_DATABASE, 'outbox'))) ?? []);
  } catch {
    return [];
  }
}

export type Unsent = Record<'messages' | 'drafts' | 'changes', number>;

/** What this person would lose by signing out now. */
export async function countUnsent(userId: string): Promise<Unsent> {
  const keys = unsentKeysOf(userId);
  const [current, released, photos, changes, votes] = await Promise.all([
    itemsOf<{ isCancelled?: boolean }>(keys.messages),
    itemsOf(keys.releasedMessages),
    itemsOf<{ conversationId: string }>(keys.draftPhotos),
    itemsOf(keys.changes),
    itemsOf(keys.placeVotes),
  ]);
  const messages = [...current.filter(({ isCancelled }) => !isCancelled), ...released];
  const texts = Object.entries(storedDrafts()).filter(([key, draft]) => key.startsWith(userId) && draft?.text.trim());
  const drafts = new Set([...texts.map(([key]) => key), ...photos.map((photo) => `${userId}/${photo.conversationId}`)]);
  return { messages: messages.length, drafts: drafts.size, changes: changes.length + votes.length + countUnsaved() };
}

/** Erases drafts and unsent messages at sign-out, so that the next person at this browser cannot read them. */
export async function forgetUnsent(): Promise<void> {
  storage.remove('drafts');
  try {
    await clear(createStore(UNSENT_DATABASE, 'outbox'));
  } catch {
    // IndexedDB is blocked, so it holds nothing.
  }
}
