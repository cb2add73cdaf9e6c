import { t } from 'i18next';
import type { PlanOccurrence, PlanSummary } from '#contract/plans/shapes.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import { addDays, type PlainDate } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';

const A_SUNDAY = '2023-12-31' as PlainDate;

export const weekdayName = (formats: Formats, weekday: number, style: 'weekday' | 'longWeekday') =>
  formats.date(addDays(A_SUNDAY, weekday), style);

export const isAhead = ({ end }: PlanOccurrence, now: Instant) => Date.parse(end) > now;

/** The date asked for, otherwise the next that takes place, otherwise the last. */
export function occurrenceOf({ occurrences }: PlanSummary, now: Instant, date?: string): PlanOccurrence | undefined {
  return (
    occurrences.find((one) => one.date === date) ??
    occurrences.find((one) => !one.isSkipped && isAhead(one, now)) ??
    occurrences.at(-1)
  );
}

/** A plan of whole days has the same dates for everyone. A plan with times has the dates of the reader's zone. */
export function daysOf(occurrence: PlanOccurrence, timeZone: string, formats: Formats) {
  const { start, end, isAllDay } = parseEnds(occurrence);
  const zone = isAllDay ? ianaZone(occurrence.timeZone ?? timeZone) : formats.zone;
  return { first: dateAt(zone, start), last: dateAt(zone, end - 1) };
}

export function describeWhen(
  occurrence: PlanOccurrence,
  timeZone: string,
  formats: Formats,
  style: 'full' | 'short' = 'full',
) {
  const { first, last } = daysOf(occurrence, timeZone, formats);
  const { start, end } = parseEnds(occurrence);
  const isOneDay = first === last || (!occurrence.isAllDay && end - start < DAY);
  const times = new Set(occurrence.parts.map((part) => formats.times(parseEnds(part))));
  return {
    day: isOneDay ? formats.date(first, style) : formats.dates(first, last, 'short'),
    time: occurrence.isAllDay ? t(isOneDay ? 'calendar.all_day' : 'calendar.whole_days') : formats.list([...times]),
  };
}

/** The usual day of a date that was moved to another one. Like the series' weekdays, it is a day of the plan's zone. */
export function replacedDayOf({ isMoved, start, date, ...own }: PlanOccurrence, timeZone: string, formats: Formats) {
  const isOtherDay = isMoved && dateAt(ianaZone(own.timeZone ?? timeZone), Date.parse(start)) !== date;
  return isOtherDay ? formats.date(date as PlainDate, 'full') : undefined;
}

export function describeMoment(moment: string, formats: Formats): string {
  const instant = Date.parse(moment);
  return `${formats.date(dateAt(formats.zone, instant), 'full')}, ${formats.time(instant)}`;
}
