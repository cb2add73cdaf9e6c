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

const sizeInUtf8 = (code: number) => 1 + Number(code >= 0x80) + Number(code >= 0x800) + Number(code >= 0x10000);

/** Folds a line at 75 bytes, and never inside a character. */
function foldLine(line: string): string {
  let [folded, start, used] = ['', 0, 0];
  for (let index = 0; index < line.length; ) {
    const size = sizeInUtf8(line.codePointAt(index) ?? 0);
    if (used + size > MAX_LINE_BYTES) [folded, start, used] = [`${folded}${line.slice(start, index)}\r\n `, index, 1];
    used += size;
    // A character of four bytes takes two places in a string.
    index += size === 4 ? 2 : 1;
  }
  return folded + line.slice(start);
}

export const joinLines = (lines: string[]) => lines.map((line) => `${foldLine(line)}\r\n`).join('');
