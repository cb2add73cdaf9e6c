import type { CSSProperties } from 'react';
import type { PlanOption } from '#contract/plans/shapes.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { daysOfOption, describeOption, hasLapsed, sharedHoursOf } from './option-times.ts';

/** An option, with what its heading says. */
export interface Column {
  option: PlanOption;
  days: [first: PlainDate, last: PlainDate];
  /** Its start, in a poll whose options have different hours. */
  time?: string;
  label: string;
  isPast: boolean;
}

/** Names give up some of their room so that this many dates fit on a phone. More would scroll anyway. */
export const MOST_SQUEEZED = 6;

export function columnsOf(formats: Formats, options: PlanOption[], now: Instant): Column[] {
  const hasOwnHours = !sharedHoursOf(formats, options);
  return options.map((option) => ({
    option,
    days: daysOfOption(formats, option),
    time: hasOwnHours && !option.firstDate ? formats.time(Date.parse(option.start)) : undefined,
    label: describeOption(formats, option),
    isPast: hasLapsed(option, now),
  }));
}

/** A range of days, or a time with AM or PM, needs a wider column. */
export function widthsOf(columns: Column[]) {
  const isWide = columns.some(({ days, time = '' }) => days[0] !== days[1] || time.length > 5);
  const dates = `${columns.length * (isWide ? 3.5 : 2.75)}rem`;
  const least = columns.length > MOST_SQUEEZED ? '5.5rem' : '3.5rem';
  return { '--dates': dates, '--names': `clamp(${least}, 100cqw - ${dates}, max(5.5rem, 20cqw))` } as CSSProperties;
}
