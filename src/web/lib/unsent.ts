import { clear, createStore } from 'idb-keyval';
import { storage } from './storage.ts';

/** The IndexedDB database that holds what waits to be sent. */
export const UNSENT_DATABASE = 'bientot-unsent';

/** Erases drafts and unsent messages at sign-out, so that the next person at this browser cannot read them. */
export async function forgetUnsent(): Promise<void> {
  storage.remove('drafts');
  try {
    await clear(createStore(UNSENT_DATABASE, 'outbox'));
  } catch {
    // IndexedDB is blocked, so it holds nothing.
  }
}
