import bidiFactory from 'bidi-js';
import { Direction, Buffer as GlyphBuffer, shape } from 'harfbuzzjs';
import { isEmoji } from '#core/text/graphemes.ts';
import { toLine } from '#core/text/line.ts';
import { drawEmoji, type EmojiDrawing, findEmoji } from './emoji.ts';
import { canDraw, familiesFor, findTypeface, type Typeface, UNITS_PER_EM } from './fonts.ts';

const bidi = bidiFactory();

/** One character as a reader sees it, with what draws it. It has neither a typeface nor an emoji if it is invisible. */
export interface Character {
  text: string;
  typeface?: Typeface;
  emoji?: EmojiDrawing;
}

export const ELLIPSIS = '…';
const EMOJI = { width: 1200, size: 1060, top: -890 };

/** Signs such as © and ♥ are drawn as text unless they ask for colour, as they are on a phone. */
const ASKS_FOR_COLOUR = /(\p{Emoji_Presentation}|\ufe0f|\u20e3)(?!\ufe0e)/u;

/** Gives each character a typeface or an emoji. What nothing can draw becomes an ellipsis, and never an empty box. */
export async function readCharacters(text: string, weight: number): Promise<Character[]> {
  // No language stacks this many marks on a letter, and a tower of them would cover the picture.
  const line = toLine(text, Infinity)
    .normalize()
    .replace(/(\p{M}{4})\p{M}+/gu, '$1');
  const families = familiesFor(line);
  async function read(text: string, previous?: Typeface): Promise<Character | undefined> {
    if (/^\p{Default_Ignorable_Code_Point}+$/u.test(text)) return { text };
    const emoji = ASKS_FOR_COLOUR.test(text) && isEmoji(text) ? findEmoji(text) : undefined;
    if (emoji) return { text, emoji };
    // Punctuation that several scripts share stays in the typeface of its word.
    if (previous && /^[^\p{L}\p{ASCII}]/u.test(text) && canDraw(previous, text)) return { text, typeface: previous };
    const typeface = await findTypeface(text, families, weight);
    return typeface && { text, typeface };
  }
  const characters: Character[] = [];
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    const previous = characters.at(-1);
    const plain = segment.normalize('NFKD').replace(/\p{M}/gu, '');
    const found = (await read(segment, previous?.typeface)) ?? (plain ? await read(plain) : undefined);
    const character = found ?? (previous?.text === ELLIPSIS ? undefined : await read(ELLIPSIS));
    if (character) characters.push(character);
  }
  return characters;
}

/** The bidirectional algorithm counts in UTF-16 units, so it is given one unit that stands for each character. */
const standInsFor = (characters: Character[]) =>
  characters
    .map(({ text, emoji }) => {
      const [first = ''] = text;
      return emoji || first.length > 1 ? (/\p{L}/u.test(first) ? 'a' : '\ufffc') : first;
    })
    .join('');

export const isRightToLeft = (characters: Character[]) =>
  bidi.getEmbeddingLevels(standInsFor(characters)).paragraphs[0]?.level === 1;

/** Neighbours that share a typeface and a direction. They are shaped together, so that their letters join. */
interface Run extends Character {
  level: number;
}

/** The runs of a stretch of a paragraph, from left to right. */
export function runsOf(paragraph: Character[], start: number, end: number): Run[] {
  const standIns = standInsFor(paragraph);
  const embedding = bidi.getEmbeddingLevels(standIns);
  const runs: Run[] = [];
  for (const index of bidi.getReorderedIndices(standIns, embedding, start, end - 1).slice(start, end)) {
    const [character, level = 0, run] = [paragraph[index], embedding.levels[index], runs.at(-1)];
    if (!character) continue;
    const continues = run?.typeface && run.typeface.font === character.typeface?.font && run.level === level;
    if (continues) run.text = level % 2 ? character.text + run.text : run.text + character.text;
    else runs.push({ ...character, level });
  }
  return runs;
}

const buffer = new GlyphBuffer();

export function glyphsOf({ text, typeface, level }: Run) {
  if (!typeface) return [];
  buffer.reset();
  buffer.addText(text);
  buffer.setDirection(level % 2 ? Direction.RTL : Direction.LTR);
  buffer.guessSegmentProperties();
  shape(typeface.font, buffer);
  return buffer.getGlyphInfosAndPositions();
}

const advanceOf = (run: Run) =>
  run.emoji ? EMOJI.width : glyphsOf(run).reduce((sum, { xAdvance = 0 }) => sum + xAdvance, 0);

/** In ems. */
export const widthOf = (runs: Run[]) => runs.reduce((sum, run) => sum + advanceOf(run), 0) / UNITS_PER_EM;

/** Draws a line as outlines. None of its text is ever in the SVG, so no title can be taken for markup. */
export function drawRuns(runs: Run[], left: number, baseline: number, size: number): string {
  const parts: string[] = [];
  let x = 0;
  for (const run of runs) {
    if (run.emoji) {
      parts.push(
        `<g fill="#000">${drawEmoji(run.emoji, x + (EMOJI.width - EMOJI.size) / 2, EMOJI.top, EMOJI.size)}</g>`,
      );
      x += EMOJI.width;
    }
    for (const { codepoint: glyph, xAdvance = 0, xOffset = 0, yOffset = 0 } of glyphsOf(run)) {
      const outline = run.typeface?.font.glyphToPath(glyph);
      parts.push(`<path transform="translate(${x + xOffset} ${-yOffset}) scale(1 -1)" d="${outline}"/>`);
      x += xAdvance;
    }
  }
  return `<g transform="translate(${left} ${baseline}) scale(${size / UNITS_PER_EM})">${parts.join('')}</g>`;
}
