import type { Message } from '#contract/chat/messages.ts';
import { latestPinnedFirst } from '#core/chat/pin-order.ts';
import { useStore } from '#web/lib/store.ts';
import { useOutbox } from '../outbox/use-outbox.ts';
import { useThread } from '../thread/thread-context.ts';

/**
 * The pinned messages, the latest pinned first. The conversation lists them all, however old. The thread hears of a
 * change sooner, and my own changes count while they wait to be sent.
 */
export function usePins(): Message[] {
  const { conversation, live } = useThread();
  const { bySeq } = useStore(live.store);
  const waiting = useStore(useOutbox().changes.waiting);
  const known = new Map(conversation.pins?.map((pin) => [pin.seq, pin]));
  for (const [seq, held] of bySeq) {
    const listed = known.get(seq);
    if (listed ? held.rev > listed.rev : held.pinnedAt) known.set(seq, held);
  }
  for (const change of waiting) {
    if (change.kind !== 'pin' || change.conversationId !== conversation.id) continue;
    const message = known.get(change.seq) ?? bySeq.get(change.seq);
    if (message) known.set(change.seq, { ...message, pinnedAt: change.pinnedAt });
  }
  return [...known.values()].filter(({ pinnedAt, isDeleted }) => pinnedAt && !isDeleted).sort(latestPinnedFirst);
}
