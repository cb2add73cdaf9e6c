import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** The inside of an SVG element, in a square of `side` units. */
export interface EmojiDrawing {
  body: string;
  side: number;
}

function iconSet(path: string, side: number) {
  let file: Buffer | undefined;
  // Noto's file has 25 MB. Parsing it all would take three times that memory, so only the one entry is cut out.
  return (name: string | undefined): EmojiDrawing | undefined => {
    if (!name) return undefined;
    file ??= readFileSync(require.resolve(path));
    const start = file.indexOf(`"${name}":`);
    const entry = start < 0 ? '' : file.toString('utf8', start + name.length + 3, file.indexOf('}', start) + 1);
    return entry.includes('"body"') ? { body: JSON.parse(entry).body, side } : undefined;
  };
}

const fromNoto = iconSet('@iconify-json/noto/icons.json', 128);
/** Noto's drawings leave out the flags of countries. */
const fromFlags = iconSet('@iconify-json/circle-flags/icons.json', 512);

const FIRST_REGIONAL_LETTER = 0x1f1e6;
const TAG_OFFSET = 0xe0000;

/** A country's flag is two regional letters. England's is a black flag, then "gbeng" in invisible tag characters. */
function flagNameOf(emoji: string, points: number[]): string | undefined {
  if (/^\p{Regional_Indicator}{2}$/u.test(emoji))
    return String.fromCharCode(...points.map((point) => point - FIRST_REGIONAL_LETTER + 'a'.charCodeAt(0)));
  if (!/^🏴[\u{e0061}-\u{e007a}]{5}\u{e007f}$/u.test(emoji)) return undefined;
  return String.fromCharCode(...points.slice(1, -1).map((point) => point - TAG_OFFSET)).replace(/^../, '$&-');
}

/** A sequence that has no drawing, such as a very new one, falls back to its first emoji. */
export function findEmoji(emoji: string): EmojiDrawing | undefined {
  const names: Record<string, string> = require('@iconify-json/noto/chars.json');
  const points = Array.from(emoji.replaceAll('\ufe0f', ''), (one) => one.codePointAt(0) ?? 0);
  const codes = points.map((point) => point.toString(16).padStart(4, '0'));
  return fromFlags(flagNameOf(emoji, points)) ?? fromNoto(names[codes.join('-')] ?? names[codes[0] ?? '']);
}

let drawn = 0;

export function drawEmoji({ body, side }: EmojiDrawing, x: number, y: number, size: number): string {
  // Different emoji use the same ids for their gradients.
  const own = body.replace(/\bid="|url\(#|href="#/g, `$&e${drawn++}-`);
  return `<svg x="${x}" y="${y}" width="${size}" height="${size}" viewBox="0 0 ${side} ${side}">${own}</svg>`;
}
