import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CalendarError } from '../calendar-error.ts';
import { MAX_LINE_BYTES } from '../limits.ts';
import { type Span, unfold } from './bytes.ts';
import { decodeQuotedPrintable, isQuotedPrintable } from './quoted-printable.ts';

const PARAMETER = /[;:]([^;:=]*)=\s*(?:"([^"]*)"?|([^;]*))/g;

/** A property's place in the file, decoded only on demand. `start` and `end` enclose what follows its name. */
export class Property implements Span {
  readonly line: number;
  readonly bytes: Uint8Array;
  readonly start: number;
  readonly end: number;

  constructor(line: number, bytes: Uint8Array, start: number, end: number) {
    this.line = line;
    this.bytes = bytes;
    this.start = start;
    this.end = end;
  }

  /** All that follows the name, from its `;` or `:` on. */
  text(): string {
    if (this.end - this.start > MAX_LINE_BYTES) {
      throw new CalendarError(
        'too_large',
        `line ${this.line} is too long: the limit is ${MAX_LINE_BYTES / 2 ** 20} MB`,
      );
    }
    const text = legacyHookDecode(unfold(this));
    if (!isQuotedPrintable(text)) return text;
    return text.slice(0, endOfParameters(text) + 1) + decodeQuotedPrintable(this.foldedValue());
  }

  /** The value as the file has it, with its line breaks. */
  foldedValue(): string {
    const written = legacyHookDecode(this.bytes.subarray(this.start, this.end));
    return written.slice(endOfParameters(written) + 1).trim();
  }

  value(): string {
    const text = this.text();
    return text.slice(endOfParameters(text) + 1).trim();
  }

  /** The value of a property that holds words of the standard rather than free text. */
  keyword(): string {
    return asKeyword(this.value());
  }

  parameter(name: string): string | undefined {
    const text = this.text();
    return findParameter(text.slice(0, endOfParameters(text)), name);
  }
}

export function asKeyword(text: string): string {
  return withoutSpaces(text).toUpperCase();
}

/** A space left before a fold would otherwise end up inside a date or a name. */
export function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, '');
}

export function unescapeText(text: string): string {
  return text.replace(/\\(.)/g, (_, escaped: string) => (escaped.toLowerCase() === 'n' ? ' ' : escaped));
}

export function findParameter(parameters: string, name: string): string | undefined {
  PARAMETER.lastIndex = 0;
  for (let match = PARAMETER.exec(parameters); match; match = PARAMETER.exec(parameters)) {
    if (asKeyword(match[1] ?? '') === name) return (match[2] ?? match[3])?.trim();
  }
  return undefined;
}

function endOfParameters(text: string): number {
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '"') isQuoted = !isQuoted;
    else if (text[at] === ':' && !isQuoted) return at;
  }
  // A quote was never closed, as happens when a name holds an inch mark.
  return Math.max(text.lastIndexOf(':'), 0);
}
