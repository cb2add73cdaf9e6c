import { DAY, HOUR, MINUTE, SECOND } from '#core/time/instant.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import { existingDay } from './civil-date.ts';

/** A DATE or DATE-TIME as written, before any `TZID` is applied. */
export interface DateTime {
  wall: WallTime;
  isDate: boolean;
  /** 0 for UTC; undefined for a local time. */
  offset: number | undefined;
}

// It also accepts ISO 8601's separators, fractions and offsets, missing seconds, and a Z after a date.
const DATE_TIME = /^(\d{4})-?(\d\d)-?(\d\d)(?:T?(\d\d):?(\d\d)(?::?(\d\d))?(?:\.\d+)?|T)?(Z*|[+-][\d:]+)$/;
const OFFSET = /^([+-]?)(\d\d?):?(\d\d)?:?(\d\d)?$/;

/** `text` is in upper case, without spaces. */
export function parseDateTime(text: string): DateTime | undefined {
  const match = DATE_TIME.exec(text);
  if (!match) return undefined;
  const day = existingDay(Number(match[1]), Number(match[2]), Number(match[3]));
  const time = clockTime(match[4], match[5], match[6]);
  const suffix = match[7] ?? '';
  const offset = suffix.startsWith('Z') ? 0 : parseOffset(suffix);
  if (day === undefined || time === undefined || (suffix && offset === undefined)) return undefined;
  return { wall: (day * DAY + time) as WallTime, isDate: match[4] === undefined, offset };
}

export function parseOffset(text: string): number | undefined {
  const match = OFFSET.exec(text);
  const size = match ? clockTime(match[2], match[3], match[4]) : undefined;
  return size && match?.[1] === '-' ? -size : size;
}

/** Allows 24:00, and a leap second. */
function clockTime(hours = '0', minutes = '0', seconds = '0'): number | undefined {
  const time = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND;
  return Number(minutes) < 60 && Number(seconds) <= 60 && time <= DAY ? time : undefined;
}
