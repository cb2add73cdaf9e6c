import { DAY, type Instant } from '#core/time/instant.ts';
import type { ShortCalendar } from './short-calendars.ts';

const WARN_AHEAD = 14 * DAY;

/** Whether a calendar has not begun yet or ends within two weeks. Outside its dates, its owner's time is unknown. */
export function isRunningOut({ months, from, to }: ShortCalendar, now: Instant): boolean {
  return !months && (Date.parse(from) > now || Date.parse(to) < now + WARN_AHEAD);
}
