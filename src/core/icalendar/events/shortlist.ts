import { DAY } from '#core/time/instant.ts';
import { latestStart } from '../recurrence/latest-start.ts';
import { readRules } from '../recurrence/rule.ts';
import type { Component } from '../syntax/component.ts';
import { fingerprint, glanceAtDay } from '../syntax/glance.ts';
import { parseDuration, roughLength } from '../values/duration.ts';
import { changesFuture } from './event.ts';
import type { Reading } from './reading.ts';

/** More than the times of day and the zones, which a glance leaves out, can move an occurrence. */
const MARGIN = 5 * DAY;

/**
 * The events that need reading: most of a real calendar is long past. An event stays whenever there is a doubt,
 * and so do all that share its UID, since they may cancel or replace it from afar.
 */
export function shortlist(events: Component[], reading: Reading): Set<Component> {
  const near = events.filter((event) => !isSurelyOutside(event, reading));
  const uids = new Set(near.map(uidFingerprint));
  return new Set(events.filter((event) => uids.has(uidFingerprint(event))));
}

function uidFingerprint(event: Component): number {
  const uid = event.first('UID');
  return uid ? fingerprint(uid) : 0;
}

function isSurelyOutside(event: Component, reading: Reading): boolean {
  const startProperty = event.first('DTSTART');
  const day = startProperty && glanceAtDay(startProperty);
  if (day === undefined || mayReachFar(event, reading)) return false;
  const start = day * DAY;
  const { window } = reading;
  if (start > window.end + MARGIN) return true;
  return start < window.start && lastStart(event, start, reading) + longestLength(event, start) < window.start - MARGIN;
}

function mayReachFar(event: Component, { travelTime }: Reading): boolean {
  if (event.has('RDATE') || changesFuture(event)) return true;
  return travelTime && (event.has('X-APPLE-TRAVEL-DURATION') || event.has('X-APPLE-TRAVEL-RETURN-DURATION'));
}

function lastStart(event: Component, start: number, { warn }: Reading): number {
  if (!event.has('RRULE')) return start;
  return readRules(event, 'RRULE', start, warn).reduce((last, rule) => Math.max(last, latestStart(rule, start)), start);
}

function longestLength(event: Component, start: number): number {
  const end = event.first('DTEND');
  if (end) return Math.max((glanceAtDay(end) ?? Infinity) * DAY - start, 0);
  const duration = parseDuration(event.first('DURATION')?.keyword() ?? 'P0D');
  return duration ? Math.max(roughLength(duration), 0) : Infinity;
}
