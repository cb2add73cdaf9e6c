import type { Property } from '../syntax/property.ts';
import { type ListedTime, readTimeList } from '../values/time-property.ts';
import type { CalendarEvent } from './event.ts';
import { endsBeforeStart } from './length.ts';
import type { Reading } from './reading.ts';

/** Reads the entries of RDATE, EXDATE or FREEBUSY lines. An entry with no zone takes the zone of `start`, if any. */
export function listedDates(
  properties: Property[],
  { zones, start }: Pick<CalendarEvent, 'zones'> & Partial<CalendarEvent>,
  { budget, warn }: Reading,
): ListedTime[] {
  return properties.flatMap((property) =>
    readTimeList(property, zones, start?.zone).flatMap((date) => {
      budget.spendOccurrence();
      if (date && !endsBeforeStart(date.start, date.end)) return [date];
      warn(property.line, 'bad_date');
      return [];
    }),
  );
}
