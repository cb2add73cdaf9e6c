import { fold } from '../text/fold.ts';

export const EMOJI_GROUPS = [
  'smileys',
  'people',
  'nature',
  'food',
  'travel',
  'activities',
  'objects',
  'symbols',
  'flags',
] as const;

export type EmojiGroup = (typeof EMOJI_GROUPS)[number];

export interface EmojiEntry {
  emoji: string;
  group: EmojiGroup;
  /** The version of Unicode's emoji that added it. */
  version: number;
  /** Its name in each language. */
  names: Record<string, string>;
  /** Other words that find it, in any language. They are folded, and joined by spaces. */
  keywords: string;
  /** Its forms in the five skin tones, from light to dark. */
  tones?: string[];
}

export const USUAL_EMOJI = '👍 ❤️ 😂 😀 😅 😊 😍 😘 😉 😎 🥳 🤔 🙄 😬 😴 😭 😱 😡 👎 🙏 👏 💪 👋 🔥 🎉 ✅ 🎂 🍻'.split(
  ' ',
);

/** Tone 0 is the yellow one. */
export const inTone = ({ emoji, tones }: Pick<EmojiEntry, 'emoji' | 'tones'>, tone: number) =>
  tones?.[tone - 1] ?? emoji;

export const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}+]+/gu) ?? [];

/** A whole word counts for more than the start of one, and a word of a name for more than a keyword. */
function scoreOf(word: string, names: string[], keywords: string[]): number {
  const startsOne = (words: string[]) => words.some((other) => other.startsWith(word));
  if (names.includes(word)) return 4;
  if (keywords.includes(word)) return 3;
  if (startsOne(names)) return 2;
  return startsOne(keywords) ? 1 : 0;
}

/** Makes a search that finds the emoji which match every word, in any language and whatever the accents, best first. */
export function createEmojiSearch(entries: EmojiEntry[]): (text: string) => EmojiEntry[] {
  const indexed = entries.map((entry) => ({
    entry,
    // Without its accent, the French “thé” would find every name that holds the English article.
    names: wordsOf(Object.values(entry.names).join(' ').replaceAll(' the ', ' ')),
    keywords: entry.keywords.split(' '),
  }));
  return (text) => {
    const words = wordsOf(text);
    const found = indexed.flatMap(({ entry, names, keywords }) => {
      const scores = words.map((word) => scoreOf(word, names, keywords));
      const score = scores.reduce((sum, one) => sum + one, 0);
      if (score === 0 || scores.includes(0)) return [];
      // Half a point only breaks ties, so that “cœur” gives the red heart before the organ.
      return { entry, score: score + (USUAL_EMOJI.includes(entry.emoji) ? 0.5 : 0), length: names.length };
    });
    // Among equals, a short name is closer to what was asked: "red heart" comes before "smiling face with heart-eyes".
    return found.sort((a, b) => b.score - a.score || a.length - b.length).map(({ entry }) => entry);
  };
}
