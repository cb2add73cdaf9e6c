import { groupBy } from '#core/group-by.ts';
import type { Component } from '../syntax/component.ts';
import { withoutSpaces } from '../syntax/property.ts';
import type { CalendarZones } from '../zones/calendar-zones.ts';
import { type CalendarEvent, readEvent } from './event.ts';
import { placeFreeBusy } from './free-busy.ts';
import { isByIndexEducation, isTimeOffSchool } from './pronote.ts';
import type { Reading } from './reading.ts';
import { placeEvents } from './series.ts';
import { shortlist } from './shortlist.ts';

const PROGRESS_EVENTS = 1000;

/** Adds the busy time of a file's calendars, and returns the number of events read. */
export function placeCalendars(
  calendars: Component[],
  zonesOf: (calendar: Component) => CalendarZones,
  reading: Reading,
  onProgress: (fraction: number) => void,
): number {
  const components = calendars.flatMap((calendar) => calendar.childrenNamed('VEVENT'));
  const wanted = shortlist(components, reading);
  for (const { children } of calendars.filter(isByIndexEducation)) {
    for (const child of children) if (wanted.has(child) && isTimeOffSchool(child)) reading.timeOffSchool.add(child);
  }
  const events = calendars.flatMap((calendar) => {
    const zones = zonesOf(calendar);
    for (const component of calendar.childrenNamed('VFREEBUSY')) placeFreeBusy(component, zones, reading);
    return calendar.children.flatMap((child) => (wanted.has(child) && readEvent(child, zones, reading.warn)) || []);
  });
  const groups = [...groupBy(events, identityOf).values()];
  groups.forEach((versions, index) => {
    if (index % PROGRESS_EVENTS === 0) onProgress(index / groups.length);
    placeEvents(versions, reading);
  });
  const unreadable = wanted.size - events.length;
  return components.length - unreadable;
}

/** An event without a UID is related to no other. */
function identityOf({ component }: CalendarEvent): string | Component {
  return withoutSpaces(component.first('UID')?.value() ?? '') || component;
}
