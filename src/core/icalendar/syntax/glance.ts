// Quick looks at a property's bytes. They decide only whether its event is worth decoding, never its busy time.
import { type DayNumber, existingDay } from '../values/civil-date.ts';
import { COLON, SPACE, type Span } from './bytes.ts';

const [ZERO, T, Z, LAST_ASCII] = [0x30, 0x54, 0x5a, 0x7f];

/** The day of a DATE or DATE-TIME that is written just as the standard says. */
export function glanceAtDay({ bytes, start, end }: Span): DayNumber | undefined {
  const timeEnd = bytes[end - 1] === Z ? end - 1 : end;
  const hasTime = bytes[timeEnd - 7] === T && numberAt(bytes, timeEnd - 6, 6) >= 0;
  const at = timeEnd - (hasTime ? 15 : 8);
  if (at <= start || bytes[at - 1] !== COLON || numberAt(bytes, at, 8) < 0) return undefined;
  return existingDay(numberAt(bytes, at, 4), numberAt(bytes, at + 4, 2), numberAt(bytes, at + 6, 2));
}

/** A hash that is the same for equal values, however they are folded or encoded. Different values may collide. */
export function fingerprint({ bytes, start, end }: Span): number {
  let hash = 0;
  for (let at = end - 1; at > start && bytes[at] !== COLON; at--) {
    const byte = bytes[at] ?? 0;
    if (byte > SPACE && byte <= LAST_ASCII) hash = (Math.imul(hash, 31) + byte) | 0;
  }
  return hash;
}

/** Gives -1 unless every byte is a digit. */
function numberAt(bytes: Uint8Array, start: number, length: number): number {
  let number = 0;
  for (let at = start; at < start + length; at++) {
    const digit = (bytes[at] ?? 0) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    number = number * 10 + digit;
  }
  return number;
}
