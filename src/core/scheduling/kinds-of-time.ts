import { SLOT_HOURS } from '../availability/slots.ts';
import { flatten } from '../availability/timeline.ts';
import { datesIn } from '../time/calendar-page.ts';
import { DAY, HOUR, MINUTE } from '../time/instant.ts';
import { clipAll, type Interval } from '../time/interval.ts';
import { addDays, type PlainDate, weekdayOf } from '../time/plain-date.ts';
import { spanOn } from '../time/time-of-day.ts';
import { instantOn, type Zone } from '../time/zone.ts';
import { WHOLE_DAY } from './long-times.ts';

export const KINDS_OF_TIME = [
  'any',
  'evenings',
  'weekends',
  'evenings_and_weekends',
  'whole_day',
  'whole_weekend',
] as const;
export type KindOfTime = (typeof KINDS_OF_TIME)[number];

const SATURDAY = 6;

/** The stretches of `range` in which a meeting of this kind may lie, by the asker's clock. */
export function windowsOf(kind: KindOfTime, zone: Zone, range: Interval): Interval[] {
  if (kind === 'any') return [range];
  const windows = datesIn(zone, range).flatMap((date) => {
    const isAllDay = kind !== 'evenings' && weekdayOf(date) >= SATURDAY;
    if (!isAllDay && kind === 'weekends') return [];
    const start = instantOn(zone, date, isAllDay ? 0 : SLOT_HOURS.evening.from * HOUR);
    return { start, end: instantOn(zone, date, DAY), status: 'available' as const };
  });
  return clipAll(flatten(windows), range);
}

export const isWhole = (kind: KindOfTime) => kind === 'whole_day' || kind === 'whole_weekend';

/** How long each unbroken part of a meeting lasts. */
export function lengthOfPart(kind: KindOfTime, asked: number): number {
  return isWhole(kind) ? (WHOLE_DAY.to - WHOLE_DAY.from) * MINUTE : asked;
}

/** For `whole_day` and `whole_weekend`: each such day or weekend in `range`, as the parts that must be free. */
export function wholeTimesOf(kind: KindOfTime, zone: Zone, range: Interval): Interval[][] | undefined {
  if (!isWhole(kind)) return undefined;
  const daysFrom = (date: PlainDate) => (kind === 'whole_day' ? [date] : [date, addDays(date, 1)]);
  return datesIn(zone, range)
    .filter((date) => kind === 'whole_day' || weekdayOf(date) === SATURDAY)
    .map((date) => daysFrom(date).map((day) => spanOn(zone, day, WHOLE_DAY)))
    .filter((parts) => parts.every(({ start, end }) => start >= range.start && end <= range.end));
}
