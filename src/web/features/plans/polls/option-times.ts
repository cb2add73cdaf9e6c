import type { PlanOption } from '#contract/plans/shapes.ts';
import { DAY } from '#core/time/instant.ts';
import { dateAt } from '#core/time/zone.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';

type Timed = Pick<PlanOption, 'start' | 'end'>;

export const dateOfOption = ({ zone }: Formats, { start }: Timed) => dateAt(zone, Date.parse(start));

/** A night out has one date. An option that lasts over a day has its first and its last. */
export function describeDays(formats: Formats, option: Timed, style: 'short' | 'full'): string {
  const { start, end } = parseEnds(option);
  const first = dateOfOption(formats, option);
  return end - start > DAY ? formats.dates(first, dateAt(formats.zone, end), style) : formats.date(first, style);
}

/** The hours that all the options have, by the reader's clock, if they have the same. */
export function sharedHoursOf(formats: Formats, options: readonly Timed[]): string | undefined {
  const [hours, other] = new Set(options.map((option) => formats.times(parseEnds(option))));
  return other ? undefined : hours;
}
