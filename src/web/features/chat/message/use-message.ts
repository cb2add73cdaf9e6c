import type { Message } from '#contract/chat/messages.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { receiveMessage } from '../sync/threads.ts';

export const paramsOf = ({ conversationId, seq }: Message) => ({ id: conversationId, seq: `${seq}` });

function withReaction(message: Message, userId: string, chosen: string | null): Message {
  const isNew = chosen !== null && !message.reactions.some(({ emoji }) => emoji === chosen);
  const reactions = [...message.reactions, ...(isNew ? [{ emoji: chosen, userIds: [] }] : [])]
    .map(({ emoji, userIds }) => ({
      emoji,
      userIds: [...userIds.filter((id) => id !== userId), ...(emoji === chosen ? [userId] : [])],
    }))
    .filter(({ userIds }) => userIds.length > 0);
  return { ...message, reactions };
}

/** `shown` is the message as it will be once a pending reaction or deletion has succeeded. */
export function useMessage(message: Message) {
  const myId = useAccount().user.id;
  const params = paramsOf(message);
  const reaction = useAction({
    subject: ['message', message.id, 'reaction'],
    run: (emoji: string | null) =>
      send('PUT /api/conversations/:id/messages/:seq/reaction', { params, body: { emoji } }).then(receiveMessage),
  });
  const removal = useAction({
    subject: ['message', message.id],
    run: () => send('DELETE /api/conversations/:id/messages/:seq', { params }).then(receiveMessage),
  });
  const reacted = reaction.isPending ? withReaction(message, myId, reaction.variables) : message;
  const shown: Message = removal.isPending ? { ...message, isDeleted: true, reactions: [] } : reacted;
  const myReaction = shown.reactions.find(({ userIds }) => userIds.includes(myId))?.emoji;
  return {
    shown,
    isMine: message.sender?.id === myId,
    myReaction,
    toggleReaction: (emoji: string) => reaction.mutate(emoji === myReaction ? null : emoji),
    remove: () => removal.mutate(),
  };
}

export type MessageState = ReturnType<typeof useMessage>;
