import type { Message } from '#contract/chat/messages.ts';
import { isLoneEmoji } from '#core/chat/lone-emoji.ts';

/**
 * - `padded` is the usual bubble.
 * - `flush` lets a picture reach the bubble's edges. The picture sets the width, and any text goes in an `Inset`.
 * - `card` is flush too, but keeps the colours of a card whoever sent it, as it holds controls.
 * - `bare` has no bubble at all.
 */
export type Frame = 'padded' | 'flush' | 'card' | 'bare';

export function frameOf(message: Message): Frame {
  if (message.isDeleted) return 'padded';
  if (message.photo) return 'flush';
  if (message.eventId || message.question) return 'card';
  return frameOfText(message);
}

/** A few emoji stand alone, unless there is a quote to hold. */
export function frameOfText({ content, replyTo }: { content: string; replyTo?: number | null }): Frame {
  return !replyTo && isLoneEmoji(content) ? 'bare' : 'padded';
}
