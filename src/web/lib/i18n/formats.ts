import i18next from 'i18next';
import type { Settings } from '#contract/accounts/accounts.ts';
import { spellFirstOfMonth } from '#core/text/first-of-month.ts';
import { findIanaZone, ianaZone } from '#core/time/iana-zone.ts';
import { DAY, HOUR, type Instant, MINUTE } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { type PlainDate, type Weekday, wallTimeOn } from '#core/time/plain-date.ts';
import { dateAt, toWallTime } from '#core/time/zone.ts';

const DATE_STYLES = {
  full: { weekday: 'long', day: 'numeric', month: 'long' },
  dayMonth: { day: 'numeric', month: 'short' },
  withYear: { day: 'numeric', month: 'long', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  short: { weekday: 'short', day: 'numeric', month: 'short' },
  monthName: { month: 'long' },
  shortMonth: { month: 'short' },
  weekday: { weekday: 'short' },
  longWeekday: { weekday: 'long' },
  day: { day: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const formats = new Map<string, Intl.DateTimeFormat>();

/** Formats are cached: making one costs far more than using it, and a month's page needs hundreds. */
function formatFor(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format;
}

type WeekInfo = { firstDay: Weekday };

function firstWeekdayOf(tag: string): Weekday {
  const locale: Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(tag);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** The browser's own variant of the language (en-GB, fr-CA) decides the clock and the first day of the week. */
export function localeFor(language: string, preferred: readonly string[]): string {
  return preferred.find((tag) => new RegExp(`^${language}-[a-z]{2}$`, 'i').test(tag)) ?? language;
}

/** The clock that this browser shows in a language, when the setting is left on automatic. */
export function deviceClockIn(language: string): '12' | '24' {
  const format = formatFor(localeFor(language, navigator.languages), { hour: 'numeric' });
  return format.resolvedOptions().hour12 ? '12' : '24';
}

export type Region = Pick<Settings, 'timeZone' | 'weekStart' | 'clock'>;

const FIRST_WEEKDAYS = { auto: undefined, monday: 1, saturday: 6, sunday: 7 } as const;
const HOUR_CYCLES = { auto: undefined, 12: 'h12', 24: 'h23' } as const;

export function createFormats(tag: string, { timeZone, ...region }: Region) {
  const locale = new Intl.Locale(tag, { hourCycle: HOUR_CYCLES[region.clock] }).toString();
  // `Intl` is only ever given wall times, as UTC. Its own zone rules may be older than ours.
  const onDial = (options: Intl.DateTimeFormatOptions) => formatFor(locale, { ...options, timeZone: 'UTC' });
  const zone = ianaZone(timeZone);
  const clock = onDial({ timeStyle: 'short' });
  const time = (instant: Instant) => clock.format(toWallTime(zone, instant));
  const spell = (text: string) => spellFirstOfMonth(locale, text);
  const date = (day: PlainDate, style: keyof typeof DATE_STYLES) =>
    spell(onDial(DATE_STYLES[style]).format(wallTimeOn(day)));
  const dates = (first: PlainDate, last: PlainDate, style: keyof typeof DATE_STYLES = 'dayMonth') =>
    spell(onDial(DATE_STYLES[style]).formatRange(wallTimeOn(first), wallTimeOn(last)));
  const unit = (value: number, name: string) =>
    new Intl.NumberFormat(locale, { style: 'unit', unit: name, unitDisplay: 'short' }).format(value);
  const relative = (past: number, name: Intl.RelativeTimeFormatUnit) =>
    new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(-Math.floor(Math.max(past, 0)), name);
  const daysAgo = (age: number) => relative(age / DAY, 'day');
  return {
    timeZone,
    zone,
    firstWeekday: FIRST_WEEKDAYS[region.weekStart] ?? firstWeekdayOf(tag),
    date,
    dateOf: (instant: Instant) => date(dateAt(zone, instant), 'withYear'),
    dates,
    /** For a heading on a phone. Over New Year, `dates` adds both years, for which there is no room. */
    datesWithoutYears: (first: PlainDate, last: PlainDate) =>
      first.slice(0, 4) === last.slice(0, 4)
        ? dates(first, last)
        : `${date(first, 'dayMonth')} – ${date(last, 'dayMonth')}`,
    hour: (hour: number) => onDial({ hour: 'numeric' }).format(hour * HOUR),
    time,
    /** The time in another zone, with the weekday if that differs. Undefined if both zones show the same time. */
    timeElsewhere(instant: Instant, otherName: string) {
      const other = findIanaZone(otherName) ?? zone;
      if (other.offsetAt(instant) === zone.offsetAt(instant)) return undefined;
      const there = clock.format(toWallTime(other, instant));
      const day = dateAt(other, instant);
      return day === dateAt(zone, instant) ? there : `${date(day, 'weekday')} ${there}`;
    },
    // Not `formatRange`, which adds both dates to a span that ends at midnight.
    times: ({ start, end }: Interval) => `${time(start)}\u00a0– ${time(end)}`,
    moments: ({ start, end }: Interval) =>
      spell(
        onDial({ ...DATE_STYLES.dayMonth, hour: 'numeric', minute: '2-digit' }).formatRange(
          toWallTime(zone, start),
          toWallTime(zone, end),
        ),
      ),
    duration: (length: number) => (length % HOUR ? unit(length / MINUTE, 'minute') : unit(length / HOUR, 'hour')),
    days: (count: number) => unit(count, 'day'),
    daysAgo,
    /** "Tomorrow", "in 2 days", or from a fortnight on "in 8 weeks". A negative number is in the past. */
    inDays(days: number) {
      const format = new Intl.RelativeTimeFormat(locale, { numeric: Math.abs(days) < 2 ? 'auto' : 'always' });
      if (Math.abs(days) < 14) return format.format(days, 'day');
      return Math.abs(days) < 70
        ? format.format(Math.round(days / 7), 'week')
        : format.format(Math.round(days / 30.4), 'month');
    },
    ago(age: number) {
      if (age >= DAY) return daysAgo(age);
      if (age >= HOUR) return relative(age / HOUR, 'hour');
      return age >= MINUTE ? relative(age / MINUTE, 'minute') : relative(0, 'second');
    },
    number: (value: number) => value.toLocaleString(locale),
    list: (items: readonly string[]) => new Intl.ListFormat(locale).format(items),
  };
}

export type Formats = ReturnType<typeof createFormats>;

/** Empty when the server draws the page, because it can't know. */
export const deviceTimeZone = () => (import.meta.env.SSR ? '' : Intl.DateTimeFormat().resolvedOptions().timeZone);

/** "America/New_York" gives "New York". */
export function placeOf(timeZone: string): string {
  const city = timeZone.replace(/.*\//, '');
  const names: Record<string, string> = i18next.t('places', { returnObjects: true });
  return names[city] ?? city.replaceAll('_', ' ');
}
