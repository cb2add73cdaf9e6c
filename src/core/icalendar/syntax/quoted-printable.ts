// vCalendar 1.0 may write a value as mail does: `=E9` is a byte, and `=` at the end of a line joins the next one to it.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { COLON, isIndent, type Span, unfold } from './bytes.ts';

const EQUALS = 0x3d;
const NAMED_IN_PARAMETERS = /^;[^:]*QUOTED-PRINTABLE/i;

/** `text` is what follows a property's name. */
export function isQuotedPrintable(text: string): boolean {
  return NAMED_IN_PARAMETERS.test(text);
}

/** Decodes only the parameters, so that the text of a title or a note is never looked at. */
export function hasQuotedPrintableValue({ bytes, start, end }: Span): boolean {
  const length = bytes.subarray(start, end).indexOf(COLON);
  return length > 0 && isQuotedPrintable(legacyHookDecode(unfold({ bytes, start, end: start + length })));
}

export function endsInEqualsSign({ bytes, end }: Span): boolean {
  let last = end - 1;
  while (isIndent(bytes[last])) last--;
  return bytes[last] === EQUALS;
}

/** `value` still has its line breaks. */
export function decodeQuotedPrintable(value: string): string {
  return value
    .replace(/=[ \t]*[\r\n]+|[\r\n]+[ \t]|=$/g, '')
    .replace(/(?:=[\dA-F]{2})+/gi, (run) =>
      legacyHookDecode(Uint8Array.from(run.slice(1).split('='), (hex) => Number.parseInt(hex, 16))),
    );
}
