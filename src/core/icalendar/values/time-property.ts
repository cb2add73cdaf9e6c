import { DAY } from '#core/time/instant.ts';
import { UTC, type Zone } from '#core/time/zone.ts';
import { asKeyword, findParameter, type Property } from '../syntax/property.ts';
import type { CalendarZones } from '../zones/calendar-zones.ts';
import { parseDateTime } from './date-time.ts';
import { type Duration, parseDuration } from './duration.ts';
import { fixedZone, type Time } from './time.ts';

/** An entry of a list of dates. Only a PERIOD has an end. */
export interface ListedTime {
  start: Time;
  end?: Time | Duration;
}

type ParseTime = (text: string) => Time | undefined;

// The value is found by its digits, because exporters leave a TZID's colons unquoted, or quote the value with it.
const VALUE_START = /[:;](?:[\s-]*\d){8}/;
/** A comma, which some exporters escape as they would in text, or a semicolon. */
const LIST_SEPARATOR = /\\?[,;]/;

/** `localZone` is for a time that names no zone. */
export function readTime(property: Property, zones: CalendarZones, localZone = zones.floating): Time | undefined {
  const [parameters, value] = split(property);
  return timeParser(parameters, property.line, zones, localZone)(value);
}

/** The list holds `undefined` for each entry that can't be read. */
export function readTimeList(property: Property, zones: CalendarZones, localZone = zones.floating) {
  const [parameters, value] = split(property);
  const parseTime = timeParser(parameters, property.line, zones, localZone);
  return value.split(LIST_SEPARATOR).flatMap((entry) => (entry ? [parseListedTime(entry, parseTime)] : []));
}

function split(property: Property): [parameters: string, value: string] {
  const text = property.text();
  const at = text.search(VALUE_START);
  if (at < 0) return ['', property.keyword()];
  return [text.slice(0, at), asKeyword(text.slice(at + 1)).replaceAll('"', '')];
}

function parseListedTime(text: string, parseTime: ParseTime): ListedTime | undefined {
  const [from = '', to] = text.split('/', 2);
  const start = parseTime(from);
  if (!start || to === undefined) return start && { start };
  const end = parseDuration(to) ?? parseTime(to);
  return end && { start, end };
}

function timeParser(parameters: string, line: number, zones: CalendarZones, localZone: Zone): ParseTime {
  const zoneName = findParameter(parameters, 'TZID');
  const holdsDates = /VALUE="?DATE"?(;|$)/i.test(parameters);
  return (text) => {
    const written = parseDateTime(text);
    if (!written) return undefined;
    const { wall, offset } = written;
    const isDate = written.isDate || (holdsDates && wall % DAY === 0);
    if (isDate) return { wall, zone: zones.owner, isDate };
    if (offset !== undefined) return { wall, zone: offset === 0 ? UTC : fixedZone(offset), isDate };
    return { wall, zone: zoneName ? zones.named(zoneName, line) : localZone, isDate };
  };
}
