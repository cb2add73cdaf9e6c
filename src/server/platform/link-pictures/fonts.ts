import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Blob, Face, Font, Variation } from 'harfbuzzjs';
import decompress from 'woff2-encoder/decompress';

const require = createRequire(import.meta.url);

export const APP_FAMILY = '@fontsource-variable/bricolage-grotesque';

const noto = (script: string) => `@fontsource-variable/noto-sans-${script}`;

const ALPHABETS = [
  APP_FAMILY,
  // This one has Greek, Cyrillic and Devanagari, and the Latin letters that the app's own typeface lacks.
  '@fontsource-variable/noto-sans',
  ...['arabic', 'hebrew', 'thai', 'lao', 'khmer', 'myanmar', 'armenian', 'georgian', 'ethiopic'].map(noto),
  ...['bengali', 'gujarati', 'gurmukhi', 'kannada', 'malayalam', 'oriya', 'sinhala', 'tamil', 'telugu'].map(noto),
];

const SYMBOLS = [noto('symbols'), '@fontsource/noto-sans-symbols-2', '@fontsource/noto-sans-math'];

/** The families to try, in order. Chinese, Japanese and Korean draw some shared characters differently, so the text decides. */
export function familiesFor(text: string): string[] {
  const japanese = /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text) ? ['jp'] : [];
  const korean = /\p{sc=Hangul}/u.test(text) ? ['kr'] : [];
  return [...ALPHABETS, ...[...new Set([...japanese, ...korean, 'sc', 'tc', 'jp', 'kr'])].map(noto), ...SYMBOLS];
}

/** One file of a family, at one weight. Its units are thousandths of an em. */
export interface Typeface {
  family: string;
  font: Font;
}

export const UNITS_PER_EM = 1000;

function once<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as T);
}

/** Fontsource cuts a family into small files, and lists the code points of each as in CSS: "U+0100-02BA,U+0304". */
const filesOf = once((family) => {
  const listed: Record<string, string> = require(`${family}/unicode.json`);
  const weight = family.startsWith('@fontsource-variable/') ? 'wght' : '400';
  // The most common characters are listed last.
  return Object.entries(listed)
    .reverse()
    .map(([subset, list]) => ({
      path: `${family}/files/${family.split('/')[1]}-${subset.replace(/[[\]]/g, '')}-${weight}-normal.woff2`,
      ranges: list.split(',').map((range) => (range.match(/[\da-f]+/gi) ?? []).map((hex) => Number.parseInt(hex, 16))),
    }));
});

const faceOf = once(async (path) => new Face(new Blob(await decompress(readFileSync(require.resolve(path))))));

const fontOf = once(async (key) => {
  const [path = '', weight] = key.split(' ');
  const font = new Font(await faceOf(path));
  font.setScale(UNITS_PER_EM, UNITS_PER_EM);
  font.setVariations([new Variation('wght', Number(weight))]);
  return font;
});

/** Joiners and selectors steer the shaping, and need no glyph. */
const drawnPointsOf = (text: string) =>
  Array.from(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''), (one) => one.codePointAt(0) ?? 0);

export const canDraw = ({ font }: Typeface, text: string) =>
  drawnPointsOf(text).every((point) => font.nominalGlyph(point));

/** The first typeface that has all of one character. Only the files that list it are read. */
export async function findTypeface(character: string, families: string[], weight: number) {
  const [point = 0] = drawnPointsOf(character);
  for (const family of families) {
    for (const { path, ranges } of filesOf(family)) {
      if (!ranges.some(([first = 0, last = first]) => point >= first && point <= last)) continue;
      const typeface: Typeface = { family, font: await fontOf(`${path} ${weight}`) };
      if (canDraw(typeface, character)) return typeface;
    }
  }
  return undefined;
}
