import type { TFunction } from 'i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';

export type ShortCalendar = Source['shortCalendars'][number];

/** The last date that a calendar covers. `to` is the first instant that it does not cover. */
export const lastDateOf = ({ to }: Pick<ShortCalendar, 'to'>, formats: Formats) => formats.dateOf(Date.parse(to) - 1);

/** Explains how far a calendar reaches, why we think so, and what that means for its owner. */
export function explainReach(
  short: Pick<ShortCalendar, 'reason' | 'from' | 'to'>,
  t: TFunction,
  formats: Formats,
  now: Instant,
) {
  const last = lastDateOf(short, formats);
  if (short.reason === 'outlook') return t('reach.outlook', { last });
  if (Date.parse(short.to) <= now) return t('reach.ended', { last });
  const start = Date.parse(short.from);
  if (start >= Date.parse(short.to)) return t('reach.out_of_range');
  return start > now ? t('reach.starts_later', { first: formats.dateOf(start), last }) : t('reach.ends', { last });
}

/** A link or a file is one calendar, known by the source's name. An account's calendars have names of their own. */
export function nameOfCalendar({ kind, name, calendars }: Source, calendarId: string): string {
  return (kind !== 'link' && calendars.find(({ id }) => id === calendarId)?.name) || name;
}
