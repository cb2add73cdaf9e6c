import { DAY, type Instant, MINUTE, roundDown } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import type { PlainDate } from '../time/plain-date.ts';
import { dateAt, instantOn, type Zone } from '../time/zone.ts';

/** When an option is. Whole days have dates, which are the same in every zone, and run from midnight to midnight in the poll's. */
export type OptionTime = Interval &
  ({ firstDate: PlainDate; lastDate: PlainDate } | { firstDate: null; lastDate: null });

export function wholeDaysIn(zone: Zone, firstDate: PlainDate, lastDate: PlainDate): OptionTime {
  return { start: instantOn(zone, firstDate), end: instantOn(zone, lastDate, DAY), firstDate, lastDate };
}

/** A time that runs from the start of one day to the start of another, by the clocks of `zone`, is whole days. */
export function optionTimeOf(zone: Zone, time: Interval): OptionTime {
  const [start, end] = [roundDown(time.start, MINUTE), roundDown(time.end, MINUTE)];
  const days = wholeDaysIn(zone, dateAt(zone, start), dateAt(zone, end - 1));
  return days.start === start && days.end === end ? days : { start, end, firstDate: null, lastDate: null };
}

/** The time that an option takes from someone who lives in `zone`. Their Saturday is not the host's. */
export function timeIn(zone: Zone, option: OptionTime): Interval {
  const { start, end } = option.firstDate ? wholeDaysIn(zone, option.firstDate, option.lastDate) : option;
  return { start, end };
}

/** An option is on offer until it starts. Whole days stay so through the first of them, so that a poll can offer today. */
export const lapsesAt = ({ start, end, firstDate }: Interval & { firstDate?: string | null }): Instant =>
  firstDate ? Math.min(start + DAY, end) : start;
