import { COLON, CR, isBlank, isIndent, isLineBreak, LF, SEMICOLON, type Span } from './bytes.ts';
import { Property } from './property.ts';
import { PROPERTY_NAMES, type PropertyName } from './property-names.ts';
import { endsInEqualsSign, hasQuotedPrintableValue } from './quoted-printable.ts';
import { WordMatcher } from './word-matcher.ts';

const names = new WordMatcher(PROPERTY_NAMES);
const eventStart = new WordMatcher(['BEGIN:VEVENT']);

/**
 * A cursor that moves over a file's lines without allocating memory, whichever line ends the file uses. Its `start` and
 * `end` enclose what follows the property's name on the current line.
 */
export class LineScanner implements Span {
  readonly bytes: Uint8Array;
  start = 0;
  end = 0;
  /** Undefined for a property that has no bearing on time. */
  name: PropertyName | undefined;
  /** True for text that is no property at all. */
  isMalformed = false;
  /** Where the current line begins, counted from 1 as an editor does. */
  line = 0;
  /** The line of an indented BEGIN:VEVENT that was taken as a fold of the current line, which loses its event. */
  swallowedEventLine: number | undefined;
  /** The offset of the next line. */
  position = 0;
  readonly #view: DataView;
  #nextLine = 1;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  next(): boolean {
    const lineStart = this.position;
    if (lineStart >= this.bytes.length) return false;
    this.line = this.#nextLine;
    this.swallowedEventLine = undefined;
    this.end = this.#findLineBreak();
    this.#skipLineBreaks();
    while (isIndent(this.bytes[this.position])) this.#takeFold();
    this.#readName(lineStart);
    if (endsInEqualsSign(this) && hasQuotedPrintableValue(this)) this.#takeSoftBreaks();
    return true;
  }

  property(): Property {
    return new Property(this.line, this.bytes, this.start, this.end);
  }

  /** A quoted-printable value goes on after a line that ends in `=`, with no indent. An empty line ends it. */
  #takeSoftBreaks(): void {
    const { bytes } = this;
    const followsAtOnce = () =>
      this.position === this.end + (bytes[this.end] === CR && bytes[this.end + 1] === LF ? 2 : 1);
    while (isIndent(bytes[this.position]) || (endsInEqualsSign(this) && followsAtOnce())) {
      this.end = this.#findLineBreak();
      this.#skipLineBreaks();
    }
  }

  #takeFold(): void {
    this.end = this.#findLineBreak();
    if (eventStart.match(this.bytes, this.position, this.end)) this.swallowedEventLine ??= this.#nextLine;
    this.#skipLineBreaks();
  }

  #findLineBreak(): number {
    const { bytes } = this;
    const view = this.#view;
    let at = this.position;
    while (at + 4 <= bytes.length && !holdsControlByte(view.getInt32(at, true))) at += 4;
    while (at < bytes.length && !isLineBreak(bytes[at])) at++;
    return at;
  }

  #skipLineBreaks(): void {
    const { bytes } = this;
    let at = this.end;
    while (isLineBreak(bytes[at])) {
      at += bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1;
      this.#nextLine++;
    }
    this.position = at;
  }

  #readName(lineStart: number): void {
    const { bytes, end } = this;
    let at = lineStart;
    while (at < end && bytes[at] !== COLON && bytes[at] !== SEMICOLON) at++;
    this.start = at;
    this.name = at < end ? names.match(bytes, lineStart, at) : undefined;
    this.isMalformed = at === end && !isBlank(bytes, lineStart, end);
  }
}

/** Tests four bytes at once for a value up to CR (13). Only such a byte gains its top bit when 14 is subtracted. */
function holdsControlByte(word: number): boolean {
  return ((word - 0x0e0e0e0e) & ~word & 0x80808080) !== 0;
}
