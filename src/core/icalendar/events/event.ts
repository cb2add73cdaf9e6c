import type { Component } from '../syntax/component.ts';
import { asKeyword } from '../syntax/property.ts';
import { type Duration, parseDuration } from '../values/duration.ts';
import type { Time } from '../values/time.ts';
import { readTime } from '../values/time-property.ts';
import type { Warn } from '../warnings.ts';
import type { CalendarZones } from '../zones/calendar-zones.ts';
import { endsBeforeStart } from './length.ts';
import { onLocalClock } from './vcalendar-series.ts';

/** A VEVENT whose start and end have been read. The rest is read from `component` only if it is needed. */
export interface CalendarEvent {
  component: Component;
  zones: CalendarZones;
  start: Time;
  end: Time | Duration | undefined;
}

export function readEvent(component: Component, zones: CalendarZones, warn: Warn): CalendarEvent | undefined {
  // An override that only cancels or answers an occurrence may have no DTSTART.
  const property = component.first('DTSTART') ?? component.first('RECURRENCE-ID');
  const written = property && readTime(property, zones);
  const start = written && onLocalClock(written, component, zones);
  if (start) return { component, zones, start, end: readEnd(component, start, zones, warn) };
  warn(property?.line ?? component.line, 'bad_start');
  return undefined;
}

export function sequenceOf({ component }: CalendarEvent): number {
  return Number(component.first('SEQUENCE')?.keyword()) || 0;
}

export function changesFuture(component: Component): boolean {
  const range = component.first('RECURRENCE-ID')?.parameter('RANGE');
  return range !== undefined && asKeyword(range) === 'THISANDFUTURE';
}

function readEnd(component: Component, start: Time, zones: CalendarZones, warn: Warn): CalendarEvent['end'] {
  const endProperty = component.first('DTEND');
  const durationProperty = component.first('DURATION');
  const end =
    (endProperty && readTime(endProperty, zones, start.zone)) ??
    (durationProperty && parseDuration(durationProperty.keyword()));
  if (end && !endsBeforeStart(start, end)) return end;
  const unusable = endProperty ?? durationProperty;
  if (unusable) warn(unusable.line, 'bad_end');
  return undefined;
}
