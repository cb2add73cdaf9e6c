import type { Message } from '#contract/chat/messages.ts';
import type { ChatQuestion } from '#contract/chat/question.ts';
import { withoutChoice, withVote } from '#core/questions/question.ts';
import type { Change } from '../outbox/changes.ts';
import { withoutPhoto } from '../photos/with-removal.ts';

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

function whileOpen(message: Message, change: (question: ChatQuestion) => ChatQuestion): Message {
  return message.question?.isClosed === false ? { ...message, question: change(message.question) } : message;
}

/** The message as it will be once the server has this change of mine. */
export function withChange(message: Message, change: Change, myId: string): Message {
  switch (change.kind) {
    case 'photo_removal':
      return withoutPhoto(message, change.photoId);
    case 'pin':
      return { ...message, pinnedAt: change.pinnedAt };
    case 'reaction':
      return withReaction(message, myId, change.emoji);
    case 'vote':
      return whileOpen(message, (question) => withVote(question, myId, change.vote));
    case 'choice_removal':
      return whileOpen(message, (question) => withoutChoice(question, change.choice));
    case 'closing':
      return { ...message, question: message.question && { ...message.question, isClosed: change.isClosed } };
  }
}
