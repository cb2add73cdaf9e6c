import { createStore, del, get, set } from 'idb-keyval';
import { SHARE_LIFETIME } from '#contract/sharing.ts';
import type { SharedText } from '#core/text/shared-text.ts';
import type { Instant } from '#core/time/instant.ts';

// The service worker keeps what another app has shared, and the page takes it from there. A new share replaces the last.

export interface IncomingShare extends SharedText {
  files: File[];
  receivedAt: Instant;
}

const KEY = 'latest';
const table = () => createStore('bientot-incoming', 'shares');

export const keepShare = (share: IncomingShare) => set(KEY, share, table());

export async function forgetShare(): Promise<void> {
  try {
    await del(KEY, table());
  } catch {
    // IndexedDB is blocked, so it holds nothing.
  }
}

export async function readShare(): Promise<IncomingShare | null> {
  const share = await get<IncomingShare>(KEY, table());
  if (share && Date.now() - share.receivedAt < SHARE_LIFETIME) return share;
  if (share) await forgetShare();
  return null;
}
