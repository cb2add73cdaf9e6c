import { wholeTimesOf } from '../scheduling/kinds-of-time.ts';
import { DAY, HOUR, MINUTE } from '../time/instant.ts';
import { hullOf, type Interval } from '../time/interval.ts';
import { addDays, type PlainDate } from '../time/plain-date.ts';
import { instantOn, type Zone } from '../time/zone.ts';

interface Wanted {
  isTrip: boolean;
  usualHour: number;
  minutes: number;
}

/** The time that an idea's plan starts from when no match suggests one: tomorrow, or for a trip the next whole weekend. */
export function firstTimeFor({ isTrip, usualHour, minutes }: Wanted, zone: Zone, today: PlainDate): Interval {
  const tomorrow = addDays(today, 1);
  const from = instantOn(zone, tomorrow);
  const weekend = isTrip && wholeTimesOf('whole_weekend', zone, { start: from, end: from + 9 * DAY })?.[0];
  const start = instantOn(zone, tomorrow, usualHour * HOUR);
  return weekend ? hullOf(weekend) : { start, end: start + minutes * MINUTE };
}
