import type { Conversation } from '#contract/chat/conversations.ts';
import type { Message } from '#contract/chat/messages.ts';
import { excerptOf } from '#core/text/excerpt.ts';
import { useWording } from '../wording.ts';

/** A message's words around the match. */
export function Excerpt({ message, conversation, q }: { message: Message; conversation: Conversation; q: string }) {
  const pieces = excerptOf(useWording().searchedTextOf(message, conversation), q);
  return (
    <bdi>
      {pieces.map(({ text, isMatch }, place) =>
        isMatch ? (
          <mark key={place} className="tone-notice rounded-[3px] font-semibold">
            {text}
          </mark>
        ) : (
          text
        ),
      )}
    </bdi>
  );
}
