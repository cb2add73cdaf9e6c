import { DAY, type Instant } from '../time/instant.ts';
import type { Interval } from '../time/interval.ts';
import { addDays, addMonths, type PlainDate } from '../time/plain-date.ts';
import { dateAt, instantOn, UTC, type Zone } from '../time/zone.ts';

const DAYS_BACK = 7;
export const MONTHS_AHEAD = 12;

/** From the start of today in `zone` to the end of the same date twelve months on. */
export function yearAhead(zone: Zone, now: Instant): Interval {
  const today = dateAt(zone, now);
  return { start: instantOn(zone, today), end: instantOn(zone, addDays(addMonths(today, MONTHS_AHEAD), 1)) };
}

export const isInYearAhead = (date: PlainDate, today: PlainDate) =>
  date >= today && date <= addMonths(today, MONTHS_AHEAD);

/** The range in which a person's own availability is kept: the past week and the year ahead. */
export function ownHorizon(zone: Zone, now: Instant): Interval {
  const { start, end } = yearAhead(zone, now);
  return { start: start - DAYS_BACK * DAY, end };
}

/** The range that is read from a calendar. It moves only once a day, so that two reads on the same day agree. */
export function sourceWindow(now: Instant): Interval {
  return ownHorizon(UTC, now);
}
