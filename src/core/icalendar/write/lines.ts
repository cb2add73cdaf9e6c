import { formatInstant, type Instant, roundDown, SECOND } from '#core/time/instant.ts';
import type { WallTime } from '#core/time/plain-date.ts';

const MAX_LINE_BYTES = 75;

export function escapeText(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

/** A parameter has no escapes, so every character that some reader could take for its end is dropped. */
export const quoteParameter = (text: string) => `"${text.replace(/["\\;:\p{Cc}]/gu, '')}"`;

const digitsOf = (time: number) => formatInstant(roundDown(time, SECOND)).replace(/[-:Z]/g, '');

export const formatUtc = (instant: Instant) => `${digitsOf(instant)}Z`;
export const formatWall = (wall: WallTime) => digitsOf(wall);

export const component = (name: string, lines: string[]) => [`BEGIN:${name}`, ...lines, `END:${name}`];

function sizeInUtf8(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  return 1 + [0x80, 0x800, 0x10000].filter((limit) => code >= limit).length;
}

/** Folds a line at 75 bytes, and never inside a character. */
function foldLine(line: string): string {
  let [folded, used] = ['', 0];
  for (const character of line) {
    const size = sizeInUtf8(character);
    if (used + size > MAX_LINE_BYTES) [folded, used] = [`${folded}\r\n `, 1];
    folded += character;
    used += size;
  }
  return folded;
}

export const joinLines = (lines: string[]) => lines.map((line) => `${foldLine(line)}\r\n`).join('');
