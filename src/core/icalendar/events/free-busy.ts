import type { BusyStatus } from '#core/availability/status.ts';
import type { Component } from '../syntax/component.ts';
import { asKeyword } from '../syntax/property.ts';
import { instantAfter, instantOf } from '../values/time.ts';
import type { CalendarZones } from '../zones/calendar-zones.ts';
import { durationBetween } from './length.ts';
import { listedDates } from './listed-dates.ts';
import { addBusy, type Reading } from './reading.ts';

const STATUSES = new Map<string, BusyStatus>([
  ['BUSY-TENTATIVE', 'tentative'],
  ['BUSY-UNAVAILABLE', 'unavailable'],
]);

/** Adds the periods of a VFREEBUSY. As RFC 5545 asks, a type that isn't known is busy. */
export function placeFreeBusy(component: Component, zones: CalendarZones, reading: Reading): void {
  for (const property of component.all('FREEBUSY')) {
    const type = asKeyword(property.parameter('FBTYPE') ?? '');
    if (type === 'FREE') continue;
    const status = STATUSES.get(type) ?? 'busy';
    for (const { start, end } of listedDates([property], { zones }, reading)) {
      if (!end) reading.warn(property.line, 'bad_date');
      else addBusy(reading, { start: instantOf(start), end: instantAfter(start, durationBetween(start, end)), status });
    }
  }
}
