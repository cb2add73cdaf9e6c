import type { Message } from '#contract/chat/messages.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { createStore, useStore } from '#web/lib/store.ts';
import type { Change } from '../outbox/changes.ts';
import { useOutbox } from '../outbox/use-outbox.ts';
import { receiveMessage } from '../sync/threads.ts';
import { withChange } from './with-change.ts';

export const paramsOf = ({ conversationId, seq }: Message) => ({ id: conversationId, seq: `${seq}` });

/** The ids of the messages whose deletion is on its way. */
const beingRemoved = createStore<string[]>([]);

export function useRemoval(message: Message): () => Promise<void> {
  const removal = useAction({
    subject: ['message', message.id],
    run: () => send('DELETE /api/conversations/:id/messages/:seq', { params: paramsOf(message) }).then(receiveMessage),
  });
  return async () => {
    beingRemoved.set([...beingRemoved.get(), message.id]);
    // The action reports its own failure.
    await removal.mutateAsync().catch(() => undefined);
    beingRemoved.set(beingRemoved.get().filter((id) => id !== message.id));
  };
}

/** `shown` is the message as it will be once my waiting changes, or its deletion, have succeeded. */
export function useMessage(message: Message) {
  const myId = useAccount().user.id;
  const { changes } = useOutbox();
  const waiting = useStore(changes.waiting).filter(
    ({ conversationId, seq }) => conversationId === message.conversationId && seq === message.seq,
  );
  const isBeingRemoved = useStore(beingRemoved).includes(message.id);
  const shown: Message =
    isBeingRemoved || message.isDeleted
      ? { ...message, isDeleted: true, reactions: [] }
      : waiting.reduce((changed, next) => withChange(changed, next, myId), message);
  const myReaction = shown.reactions.find(({ userIds }) => userIds.includes(myId))?.emoji;
  const change = (wanted: Change) => void changes.add(message, wanted);
  return {
    shown,
    isMine: message.sender?.id === myId,
    myReaction,
    change,
    toggleReaction: (emoji: string) => change({ kind: 'reaction', emoji: emoji === myReaction ? null : emoji }),
  };
}

export type MessageState = ReturnType<typeof useMessage>;
