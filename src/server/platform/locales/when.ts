import { type Language, languageOfSetting } from '#contract/language.ts';
import { spellFirstOfMonth } from '#core/text/first-of-month.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { type Instant, MINUTE } from '#core/time/instant.ts';
import { type PlainDate, type WallTime, wallTimeOn } from '#core/time/plain-date.ts';
import { formatTimeOfDay } from '#core/time/time-of-day.ts';
import { toWallTime } from '#core/time/zone.ts';
import type { UserRow } from '../db/user-row.ts';
import { translate } from './translate.ts';

/** An instant, a whole day, or the first and last of several. Days have the same dates in every zone. */
export type When = Instant | PlainDate | `${PlainDate}/${PlainDate}`;

/** `Intl` is only ever given wall times, as UTC. Its own zone rules may be older than ours. */
export const wallFormatOf = (language: Language, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, { ...options, timeZone: 'UTC' });

export type ClockSettings = Pick<UserRow, 'clock'> & Partial<Pick<UserRow, 'deviceClock'>>;

/** Left on automatic, the clock is the one that the person's page last said it shows. */
export const hourCycleOf = ({ clock, deviceClock }: ClockSettings) =>
  (clock === 'auto' ? deviceClock : clock) === '12' ? 'h12' : 'h23';

export const clockOf = (reader: ClockSettings) =>
  ({ hour: 'numeric', minute: '2-digit', hourCycle: hourCycleOf(reader) }) as const;

/** Words a time in the reader's language and zone, such as "on Sunday 7 March at 20:00". */
export function sayWhen(
  when: When,
  reader: Pick<UserRow, 'language' | 'timeZone'> & ClockSettings,
  showsZone = false,
): string {
  const language = languageOfSetting(reader.language);
  const day = { weekday: 'long', day: 'numeric', month: 'long' } as const;
  const say = (wall: WallTime, options: Intl.DateTimeFormatOptions) => wallFormatOf(language, options).format(wall);
  const word = (key: 'on_date' | 'from_date' | 'to_date', text: string) =>
    translate(language, key, { detail: spellFirstOfMonth(language, text) });
  if (typeof when === 'string') {
    const [first = '', last] = when.split('/').map((date) => say(wallTimeOn(date as PlainDate), day));
    return last ? `${word('from_date', first)} ${word('to_date', last)}` : word('on_date', first);
  }
  const zone = ianaZone(reader.timeZone);
  const moment = say(toWallTime(zone, when), { ...day, ...clockOf(reader) });
  return word('on_date', showsZone ? `${moment} ${nameOffset(zone.offsetAt(when))}` : moment);
}

/** "UTC+1", "UTC−3:30", or "UTC". */
export function nameOffset(offset: number): string {
  if (offset === 0) return 'UTC';
  const size = formatTimeOfDay(Math.abs(offset) / MINUTE).replace(/^0|:00$/g, '');
  return `UTC${offset < 0 ? '−' : '+'}${size}`;
}
