import { DAY } from '#core/time/instant.ts';
import { type Rule, readRules } from '../recurrence/rule.ts';
import type { Component } from '../syntax/component.ts';
import { fingerprint, glanceAtDay } from '../syntax/glance.ts';
import { parseDuration, roughLength } from '../values/duration.ts';
import { changesFuture } from './event.ts';
import type { Reading } from './reading.ts';

/** A glance ignores times of day and zones. This margin is more than they can move an occurrence. */
const MARGIN = 5 * DAY;

/**
 * Picks the events that need reading, since most of a real calendar is long past. An event is kept if there is any
 * doubt. So are all that share its UID, because an event far from the window can cancel or replace one inside it.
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

/** A wall time after which a rule gives nothing more, give or take a day, found without following the rule. */
function latestStart(rule: Rule, start: number): number {
  const { until, count = Infinity, interval } = rule;
  return Math.min(until?.wall ?? Infinity, start + (count + 1) * interval * surePeriod(rule));
}

/** The length of a rule's period, if every period is sure to hold an occurrence. Otherwise it is infinite. */
function surePeriod({ frequency, weekdays, months, monthDays, yearDays, weeks, positions }: Rule): number {
  if (months || monthDays || yearDays || weeks || positions) return Infinity;
  if (frequency === 'WEEKLY') return 7 * DAY;
  return frequency === 'DAILY' && !weekdays ? DAY : Infinity;
}
