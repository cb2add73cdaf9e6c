export type Direction = 'ltr' | 'rtl';

/** Unicode keeps these blocks for the scripts that are written from the right. The first character is its mark for them. */
const RIGHT_TO_LEFT = /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LETTER = /[\p{L}\u200e\u200f]/u;
const LINK_OR_MENTION = /(?:https?:\/\/|www\.|@)\S+/gi;

const MARKS: Record<Direction, string> = { ltr: '\u200e', rtl: '\u200f' };

export const hasRightToLeft = (text: string) => RIGHT_TO_LEFT.test(text);

function directionOfFirstLetter(text: string): Direction | undefined {
  const letter = LETTER.exec(text)?.[0];
  if (letter === undefined) return undefined;
  return hasRightToLeft(letter) ? 'rtl' : 'ltr';
}

/** The first letter decides, but a link or a mention at the start says nothing of the sentence's language. */
export function directionOf(text: string): Direction | undefined {
  return directionOfFirstLetter(text.replace(LINK_OR_MENTION, '')) ?? directionOfFirstLetter(text);
}

/**
 * Makes a line such as "Ana: שלום" run the way that its `words` do, wherever it is shown with `dir="auto"`. Otherwise
 * cutting it short would hide their beginning.
 */
export function directedBy(words: string, line = words): string {
  const wanted = directionOf(words);
  return wanted && wanted !== directionOfFirstLetter(line) ? MARKS[wanted] + line : line;
}
