import { fold } from './fold.ts';

export interface Piece {
  text: string;
  isMatch: boolean;
}

/** In characters. The first match must show within two lines of a narrow list. */
const LEAD_IN = 24;
const LENGTH = 160;

let segmenter: Intl.Segmenter | undefined;

/** Marks each character that takes part in a word. Folding changes lengths, as from "œ" to "oe", so they are matched up here. */
function markMatches(characters: string[], words: string[]): Piece[] {
  const keys = characters.map((character) => (character === ' ' ? ' ' : fold(character)));
  const ownerOfUnit = keys.flatMap((key, index) => Array.from({ length: key.length }, () => index));
  const folded = keys.join('');
  const matched = new Set<number>();
  for (const word of words)
    for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + word.length))
      for (const index of ownerOfUnit.slice(at, at + word.length)) matched.add(index);
  return characters.map((text, index) => ({ text, isMatch: matched.has(index) }));
}

function joinRuns(pieces: Piece[]): Piece[] {
  const runs: Piece[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (last?.isMatch === piece.isMatch) last.text += piece.text;
    else runs.push({ ...piece });
  }
  return runs;
}

/** Starts at a word if it can. Some scripts have no spaces between words. */
function findStart(characters: Piece[]): number {
  const first = characters.findIndex(({ isMatch }) => isMatch);
  if (first <= LEAD_IN) return 0;
  const space = characters.slice(first - LEAD_IN, first).findIndex(({ text }) => text === ' ');
  return first - LEAD_IN + space + 1;
}

/** The part of a text around its first match, on one line. Words match as they do in a search, whatever their case and accents. */
export function excerptOf(text: string, search: string): Piece[] {
  const words = fold(search).match(/\S+/g) ?? [];
  const tokens = text.trim().split(/\s+/);
  // Only the tokens that could show are cut into characters, which is slow for a long text.
  const found = Math.max(
    tokens.findIndex((token) => words.some((word) => fold(token).includes(word))),
    0,
  );
  const near = tokens.slice(Math.max(found - LEAD_IN, 0), found + LENGTH).join(' ');
  segmenter ??= new Intl.Segmenter();
  const characters = markMatches(
    Array.from(segmenter.segment(near), ({ segment }) => segment),
    words,
  );
  const start = findStart(characters);
  const ellipsisIf = (isCut: boolean) => (isCut ? [{ text: '…', isMatch: false }] : []);
  return joinRuns([
    ...ellipsisIf(start > 0),
    ...characters.slice(start, start + LENGTH),
    ...ellipsisIf(characters.length > start + LENGTH),
  ]);
}
