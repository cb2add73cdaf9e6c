import { type Instant, MINUTE } from '#core/time/instant.ts';
import { isPlainDate } from '#core/time/plain-date.ts';
import { isTimeOfDay, parseTimeOfDay } from '#core/time/time-of-day.ts';
import { instantOn, toWallTime, type Zone } from '#core/time/zone.ts';

/** The value of a `datetime-local` field. */
export const toWallInput = (zone: Zone, instant: Instant) =>
  new Date(toWallTime(zone, instant)).toISOString().slice(0, 16);

/** The instant that a `datetime-local` value stands for, or why there is none. */
export function readWallInput(zone: Zone, text: string): Instant | 'incomplete' | 'skipped' {
  const [date = '', time = ''] = text.split('T');
  if (!isPlainDate(date) || !isTimeOfDay(time)) return 'incomplete';
  const instant = instantOn(zone, date, parseTimeOfDay(time) * MINUTE);
  return toWallInput(zone, instant) === text ? instant : 'skipped';
}
