import { t } from 'i18next';
import type { PlanOption } from '#contract/plans/shapes.ts';
import { lapsesAt, wholeDaysIn } from '#core/plans/options.ts';
import { DAY, type Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';

/** A copy of a reply that an earlier version kept on the device has no dates. */
type Timed = Pick<PlanOption, 'start' | 'end'> & Partial<Pick<PlanOption, 'firstDate' | 'lastDate'>>;

/** Whole days have the same dates for everyone. A night out has one date, and a longer time has its first and its last. */
export function daysOfOption({ zone }: Formats, option: Timed): [PlainDate, PlainDate] {
  if (option.firstDate) return [option.firstDate, option.lastDate] as [PlainDate, PlainDate];
  const { start, end } = parseEnds(option);
  return [dateAt(zone, start), dateAt(zone, end - start > DAY ? end : start)];
}

export const dateOfOption = (formats: Formats, option: Timed) => daysOfOption(formats, option)[0];

export function describeDays(formats: Formats, option: Timed, style: 'short' | 'full'): string {
  const [first, last] = daysOfOption(formats, option);
  return first === last ? formats.date(first, style) : formats.dates(first, last, style);
}

export const describeHours = (formats: Formats, option: Timed) =>
  option.firstDate ? t('calendar.all_day') : formats.times(parseEnds(option));

export const describeOption = (formats: Formats, option: Timed) =>
  describeDays(formats, option, 'full') + (option.firstDate ? '' : `, ${describeHours(formats, option)}`);

/** The hours that all the options have, by the reader's clock, if they have the same. */
export function sharedHoursOf(formats: Formats, options: readonly Timed[]): string | undefined {
  const [hours, other] = new Set(options.map((option) => describeHours(formats, option)));
  if (other) return undefined;
  return options.some(({ firstDate, lastDate }) => firstDate !== lastDate) ? t('calendar.whole_days') : hours;
}

/** The time that the option would take from the reader. */
export const timeOfOption = (formats: Formats, option: Timed): Interval =>
  option.firstDate ? wholeDaysIn(formats.zone, ...daysOfOption(formats, option)) : parseEnds(option);

export const hasLapsed = (option: Timed, now: Instant) => lapsesAt(parseEnds(option)) <= now;
