import { ianaZone } from '../time/iana-zone.ts';
import { weekdayOf } from '../time/plain-date.ts';
import { occurrencesOf } from './occurrences.ts';
import type { Timing } from './timing.ts';

type Rhythm = { timing: Timing | null; timeZone: string };

const timesByDate = ({ timing, timeZone }: Rhythm) =>
  new Map(
    (timing ? occurrencesOf(timing, {}, ianaZone(timeZone)) : []).map(({ date, parts }) => [
      date,
      JSON.stringify(parts),
    ]),
  );

/** Whether the dates that both have are at the same times, with no weekday added. Nobody is asked again after such an edit. */
export function isSameRhythm(before: Rhythm, after: Rhythm): boolean {
  const [was, is] = [timesByDate(before), timesByDate(after)];
  const shared = [...is.keys()].filter((date) => was.has(date));
  const hasNewWeekday = after.timing?.daysOfWeek.some((day) => !before.timing?.daysOfWeek.includes(day));
  const isSameKind = after.timing?.isRecurring === before.timing?.isRecurring;
  return isSameKind && !hasNewWeekday && shared.length > 0 && shared.every((date) => was.get(date) === is.get(date));
}

/**
 * A series that has begun stays a series, for the sake of its past dates. So a timing that does not repeat becomes its
 * last date. One of several days can't be a series' usual time: it needs a move on top of the whole day given here.
 */
export function asSeries(timing: Timing): Timing {
  if (timing.isRecurring) return timing;
  const { startDate, endDate } = timing;
  const wholeDay = endDate !== startDate && { startTime: null, endTime: null, timeSlots: [] };
  return { ...timing, ...wholeDay, endDate: startDate, isRecurring: true, daysOfWeek: [weekdayOf(startDate)] };
}
