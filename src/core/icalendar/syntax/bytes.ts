import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';

export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const COLON = 0x3a;
export const SEMICOLON = 0x3b;
export const TAB = 0x09;
export const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** A stretch of a file. */
export interface Span {
  bytes: Uint8Array;
  start: number;
  end: number;
}

export const isLineBreak = (byte: number | undefined) => byte === LF || byte === CR;
export const isIndent = (byte: number | undefined) => byte === SPACE || byte === TAB;

/** Looks for the signature of a first entry, or for that of the directory if the archive is empty. */
export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6));
}

/**
 * The scanner works on UTF-8 bytes, so only a file marked as UTF-16 is converted. Decoding every file would double the
 * memory that it takes, and would destroy each character that a line is folded inside.
 */
export function asUtf8(file: Uint8Array): Uint8Array {
  const bytes = getBOMEncoding(file)?.startsWith('utf-16') ? utf8fromStringLoose(legacyHookDecode(file)) : file;
  // Node's Buffer is a subclass that is slower to slice.
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Whether the stretch holds nothing but white space and byte-order marks. */
export function isBlank(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    if (byte > SPACE && !BYTE_ORDER_MARK.includes(byte)) return false;
  }
  return true;
}

/** Joins a folded line. It works on bytes, because some exporters fold in the middle of a character. */
export function unfold({ bytes, start, end }: Span): Uint8Array {
  let at = start;
  while (at < end && !isLineBreak(bytes[at])) at++;
  if (at === end) return bytes.subarray(start, end);
  const unfolded = new Uint8Array(end - start);
  let length = 0;
  for (at = start; at < end; at++) {
    if (!isLineBreak(bytes[at]) && !isLineBreak(bytes[at - 1])) unfolded[length++] = bytes[at] ?? 0;
  }
  return unfolded.subarray(0, length);
}
