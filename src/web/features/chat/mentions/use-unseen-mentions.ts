import { useEffect } from 'react';
import { createStore, type Store, useStore } from '#web/lib/store.ts';
import type { LiveThread } from '../sync/live-thread.ts';
import { acknowledge } from '../sync/receipts.ts';
import { useThread } from '../thread/thread-context.ts';
import type { View } from '../thread/use-view.ts';

/** How far my mentions have been seen, before the server has heard of it. Each jump makes a new list, so it is kept outside. */
const seenSeqs = new WeakMap<LiveThread, Store<number>>();

function seenSeqOf(live: LiveThread): Store<number> {
  const store = seenSeqs.get(live) ?? createStore(0);
  seenSeqs.set(live, store);
  return store;
}

/** The seqs of the mentions of me that have not been on screen. They are seen in order, as one mark covers all before it. */
export function useUnseenMentions({ first, last, isAtEnd }: View): number[] {
  const { conversation, live } = useThread();
  const { id, unreadMentions = [] } = conversation;
  const seen = seenSeqOf(live);
  const seenSeq = useStore(seen);
  const waiting = unreadMentions.filter((seq) => seq > seenSeq);
  // A message that is taller than the screen is `first`, and comes after `last`.
  const isShown = (seq = 0) => seq >= first && seq <= Math.max(first, last);
  const shownSeq = (isShown(waiting[0]) && waiting.findLast((seq) => isShown(seq))) || 0;
  useEffect(() => {
    if (shownSeq === 0) return;
    seen.set(shownSeq);
    acknowledge(id, 'mentionSeen', shownSeq);
  }, [id, seen, shownSeq]);
  // At the end of the thread, a mention that has just arrived is about to be shown.
  return waiting.filter((seq) => !isShown(seq) && !(isAtEnd && seq > last));
}
