import { type Instant, MINUTE } from './instant.ts';
import type { Zone } from './zone.ts';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX';

const wholeNumberOf = (digits: string) => [...digits].reduce((sum, digit) => sum * 60 + DIGITS.indexOf(digit), 0);

/** From minutes in base 60, with seconds after a point, to milliseconds. */
function lengthOf(text: string): number {
  const [minutes = '', fraction = ''] = text.replace('-', '').split('.');
  const length = Math.round((wholeNumberOf(minutes + fraction) * MINUTE) / 60 ** fraction.length);
  return text.startsWith('-') ? -length : length;
}

/**
 * Reads three fields of moment-timezone's packed format, joined by `|`: the zone's offsets, counted west of UTC; which
 * of them each period has; and when each period ends, counted from the end of the one before, or for the first from 1970.
 */
export function unpackZone(rules: string): Zone {
  const [offsets = [], [periods = ''] = [], lengths = []] = rules.split('|').map((field) => field.split(' '));
  // Subtracting from 0 keeps UTC's offset from being -0.
  const offsetIn = [...periods].map((digit) => 0 - lengthOf(offsets[wholeNumberOf(digit)] ?? ''));
  const ends: Instant[] = [];
  for (const length of lengths.slice(0, periods.length - 1)) ends.push((ends.at(-1) ?? 0) + lengthOf(length));

  // Reading a calendar makes millions of calls, mostly for nearby instants, so each search starts from the last.
  let period = 0;
  return {
    offsetAt(instant) {
      while (instant >= (ends[period] ?? Infinity) && period < ends.length) period++;
      while (period > 0 && instant < (ends[period - 1] ?? -Infinity)) period--;
      return offsetIn[period] ?? 0;
    },
  };
}
