import { QueryObserver } from '@tanstack/react-query';
import type { Conversation } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import type { FrameData } from '#contract/frames.ts';
import { conversationsQuery } from '#web/features/groups/queries.ts';
import { cache, scheduler } from '#web/lib/api/cache.ts';
import { onFrames } from '#web/lib/socket/frames.ts';
import { outboxOf, releaseOutbox } from '../outbox/outbox.ts';
import { toastMessage } from './message-toast.ts';
import { acknowledge, forgetReceipts, sendReceipts } from './receipts.ts';
import { noteEpoch, receiveMessage, threads } from './threads.ts';
import { noteTyping, stopTyping } from './typists.ts';
import { announceViewing } from './viewing.ts';

function onHeartbeat({ epoch, heads }: FrameData['heartbeat']): void {
  noteEpoch(epoch);
  for (const [id, thread] of threads) void thread.compare(heads[id]);
  const listed = new Map(cache.getQueryData(conversationsQuery.queryKey)?.map(({ id, rev }) => [id, rev]));
  if (Object.entries(heads).some(([id, rev]) => rev > (listed.get(id) ?? 0))) scheduler.hear([{ kind: 'messages' }]);
}

function onList(conversations: Conversation[]): void {
  for (const { id, seq, rev, deliveredSeq } of conversations) {
    if (seq > deliveredSeq) acknowledge(id, 'delivered', seq);
    void threads.get(id)?.compare(rev);
  }
}

export function followChat(userId: string, signal: AbortSignal): void {
  const outbox = outboxOf(userId);
  const announced = new Map<string, number>();

  function sendWhatWaits() {
    outbox.flush();
    sendReceipts();
  }

  function onArrival(message: Message) {
    const { conversationId, sender, seq } = message;
    void receiveMessage(message);
    if (sender?.id === userId || seq === announced.get(conversationId)) return;
    announced.set(conversationId, seq);
    stopTyping(conversationId, sender?.id);
    acknowledge(conversationId, 'delivered', seq);
    void toastMessage(message);
  }

  onFrames(
    {
      auth_success() {
        for (const thread of threads.values()) void thread.catchUp();
        announceViewing();
        sendWhatWaits();
      },
      heartbeat(data) {
        onHeartbeat(data);
        sendWhatWaits();
      },
      new_message: onArrival,
      message_updated: receiveMessage,
      user_typing: (data) => data.userId === userId || noteTyping(data),
    },
    signal,
  );
  addEventListener('online', sendWhatWaits, { signal });

  const list = new QueryObserver(cache, { ...conversationsQuery, notifyOnChangeProps: ['data'] });
  const stopWatching = list.subscribe(({ data = [] }) => onList(data));
  onList(list.getCurrentResult().data ?? []);
  signal.addEventListener('abort', () => {
    stopWatching();
    releaseOutbox(userId);
    forgetReceipts();
    threads.clear();
  });
}
