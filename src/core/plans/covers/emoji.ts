import { isEmoji } from '#core/text/graphemes.ts';

/** Signs such as © and ™ count as pictographs, but are plain text unless a selector follows them. */
const DRAWN_AS_EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

let segmenter: Intl.Segmenter | undefined;

export function firstEmojiIn(text: string): string | undefined {
  if (!DRAWN_AS_EMOJI.test(text)) return undefined;
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment).find(
    (one) => DRAWN_AS_EMOJI.test(one) && isEmoji(one),
  );
}

/** A title that begins or ends with the plan's emoji is shown without it, as the emoji stands right beside it. */
export function titleBeside({ title, emoji }: { title: string; emoji: string }): string {
  const parts = title.split(emoji);
  const isAtAnEnd = parts.length === 2 && parts.includes('');
  const rest = parts.join('').trim();
  // What is left must not be the other half of a longer emoji.
  return isAtAnEnd && rest && !/^[\u200d\ufe0f\p{Emoji_Modifier}]|\u200d$/u.test(rest) ? rest : title;
}
