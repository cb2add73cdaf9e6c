import { QueryObserver } from '@tanstack/react-query';
import type { Conversation } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import type { FrameData } from '#contract/frames.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { cache, scheduler } from '#web/lib/api/cache.ts';
import { urlOf } from '#web/lib/api/client.ts';
import { dropCopiesExcept } from '#web/lib/api/last-seen.ts';
import { onFrames } from '#web/lib/socket/frames.ts';
import { onReconnect } from '#web/lib/socket/on-reconnect.ts';
import { outboxOf, releaseOutbox } from '../outbox/outbox.ts';
import { acknowledge, forgetReceipts, sendReceipts } from './receipts.ts';
import { noteEpoch, receiveMessage, threads } from './threads.ts';
import { noteTyping, stopTyping } from './typists.ts';
import { announceViewing } from './viewing.ts';

function onHeartbeat({ epoch, heads }: FrameData['heartbeat']): void {
  noteEpoch(epoch);
  for (const [id, thread] of threads) void thread.compare(heads[id]);
  const listed = new Map(cache.getQueryData(conversationsQuery.queryKey)?.map(({ id, rev }) => [id, rev]));
  if (Object.entries(heads).some(([id, rev]) => rev > (listed.get(id) ?? 0)))
    scheduler.hear([{ kind: 'messages' }, { kind: 'questions' }, { kind: 'photos' }]);
}

function onList(conversations: Conversation[] | undefined): void {
  if (!conversations) return;
  const ids = new Set(conversations.map(({ id }) => id));
  dropCopiesExcept(urlOf('/api/conversations'), ids);
  // A thread may be newer than the list, so it is the server's answer that says whether it has gone.
  for (const [id, thread] of threads) if (!ids.has(id)) void thread.catchUp();
  for (const { id, seq, rev, deliveredSeq } of conversations) {
    if (seq > deliveredSeq) acknowledge(id, 'delivered', seq);
    void threads.get(id)?.compare(rev);
  }
}

export function followChat(userId: string, signal: AbortSignal): void {
  const outbox = outboxOf(userId);
  const announced = new Map<string, number>();

  function onArrival(message: Message) {
    const { conversationId, sender, seq } = message;
    void receiveMessage(message);
    if (sender?.id === userId || seq === announced.get(conversationId)) return;
    announced.set(conversationId, seq);
    stopTyping(conversationId, sender?.id);
    acknowledge(conversationId, 'delivered', seq);
    // Wording a message takes the rules of links and styles, which no page should have to load before it opens.
    import('./message-toast.ts').then(({ toastMessage }) => toastMessage(message, userId)).catch(() => undefined);
  }

  onFrames(
    {
      auth_success() {
        for (const thread of threads.values()) void thread.catchUp();
        announceViewing();
      },
      heartbeat: onHeartbeat,
      new_message: onArrival,
      message_updated: receiveMessage,
      user_typing: (data) => data.userId === userId || noteTyping(data),
    },
    signal,
  );
  onReconnect(() => {
    outbox.flush();
    sendReceipts();
  }, signal);

  const list = new QueryObserver(cache, { ...conversationsQuery, notifyOnChangeProps: ['data'] });
  const stopWatching = list.subscribe(({ data }) => onList(data));
  onList(list.getCurrentResult().data);
  signal.addEventListener('abort', () => {
    stopWatching();
    releaseOutbox(userId);
    forgetReceipts();
    threads.clear();
  });
}
