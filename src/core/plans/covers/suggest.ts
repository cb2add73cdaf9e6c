import { fold } from '#core/text/fold.ts';
import type { CoverName, Look } from './covers.ts';
import { firstEmojiIn } from './emoji.ts';
import { ACTIVITIES, OCCASIONS, PLACES, VAGUE_WORDS } from './words.ts';

const RANKS = [OCCASIONS, ACTIVITIES, PLACES, VAGUE_WORDS];
const LONGEST_PHRASE = 3;
const NEUTRAL_EMOJI = '✨';
const NEUTRAL_COVERS: CoverName[] = ['circles', 'ribbons'];

/** Both the lists and the title lose their plural endings, so it does not matter that "tennis" loses its "s" too. */
const wordsOf = (text: string) =>
  (fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    word.replace(/(ie|y)s?$/, 'y').replace(/(?<=ch)es$|(?<=..)s$|(?<=u)x$/, ''),
  );

const BY_PHRASE = new Map(
  RANKS.flatMap((themes, rank) =>
    themes.flatMap(([emoji, cover, phrases]) =>
      phrases.split(' ').map((phrase) => [wordsOf(phrase).join(' '), { emoji, cover, rank }] as const),
    ),
  ),
);

/** The best rank wins, then the earliest place in the title, then the longest phrase. */
function findTheme(words: string[]) {
  const found = words.flatMap((_, start) =>
    Array.from({ length: LONGEST_PHRASE }, (_, cut) =>
      words.slice(start, start + LONGEST_PHRASE - cut).join(' '),
    ).flatMap((phrase) => BY_PHRASE.get(phrase) ?? []),
  );
  return found.sort((a, b) => a.rank - b.rank)[0];
}

const bare = (emoji: string) => emoji.replace(/\ufe0f|\p{Emoji_Modifier}/gu, '');

/** An emoji in the title wins. A title that suggests nothing gets a cover by its first letter, so that it stays put while one types. */
export function suggestLook(title: string): Look {
  const words = wordsOf(title);
  const typed = firstEmojiIn(title);
  const theme = findTheme(words);
  const coverOfTyped = typed && RANKS.flat().find(([emoji]) => bare(emoji) === bare(typed))?.[1];
  const neutral = NEUTRAL_COVERS[(words[0]?.codePointAt(0) ?? 0) % NEUTRAL_COVERS.length] ?? 'circles';
  return { emoji: typed ?? theme?.emoji ?? NEUTRAL_EMOJI, cover: theme?.cover ?? (coverOfTyped || neutral) };
}

/** What the host chose, and for the rest what the title suggests. */
export function lookOf({
  title,
  emoji,
  cover,
}: {
  title: string;
  emoji: string | null;
  cover: CoverName | null;
}): Look {
  const suggested = suggestLook(title);
  return { emoji: emoji ?? suggested.emoji, cover: cover ?? suggested.cover };
}
