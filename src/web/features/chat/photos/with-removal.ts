import type { Message } from '#contract/chat/messages.ts';

export function withoutPhoto(message: Message, photoId: string): Message {
  const left = message.album?.filter(({ id }) => id !== photoId);
  if (!left) return message;
  return { ...message, photo: left[0] ?? null, album: left.length > 1 ? left : undefined };
}
