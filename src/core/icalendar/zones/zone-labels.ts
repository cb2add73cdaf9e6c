import { findIanaZone } from '#core/time/iana-zone.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Zone } from '#core/time/zone.ts';
import { parseOffset } from '../values/date-time.ts';
import { fixedZone } from '../values/time.ts';
import { windowsZoneNamed } from './zone-names.ts';

const LABEL = /^\(?(?:(?:utc|gmt)([+-][\d:.]+)?(?:\)|$)|([+-][\d:]+)$)(.*)/;
/** One date in each half of the year: the lower of their offsets is a zone's standard time. */
const SEASONS: Instant[] = [Date.UTC(2025, 0, 15), Date.UTC(2025, 6, 15)];
/** Places in Windows' labels that change their clocks, and that neither `Intl` nor Windows names a zone after. */
const OTHER_PLACES: [place: string, zone: string][] = [
  ['alaska', 'America/Anchorage'],
  ['chathamislands', 'Pacific/Chatham'],
  ['kyiv', 'Europe/Kiev'],
  ['lordhoweisland', 'Australia/Lord_Howe'],
  ['norfolkisland', 'Pacific/Norfolk'],
];

let zonesByCity: Map<string, string> | undefined;

/**
 * Reads the `zoneKey` of a label such as "(UTC+01:00) Amsterdam, Berlin". The label gives only the winter offset, so
 * the zone of a place in it that has this offset is preferred, as it also knows about summer time.
 */
export function zoneLabelled(key: string): Zone | undefined {
  const match = LABEL.exec(key);
  const offset = match ? parseOffset((match[1] ?? match[2] ?? '0').replace('.', ':')) : undefined;
  if (offset === undefined) return undefined;
  const places = (match?.[3] ?? '').split(/[,;:/()]/).map(zoneOfPlace);
  return places.find((zone) => zone && standardOffset(zone) === offset) ?? fixedZone(offset);
}

function zoneOfPlace(place: string): Zone | undefined {
  zonesByCity ??= new Map([
    ...Intl.supportedValuesOf('timeZone').map((name) => [cityOf(name), name] as const),
    ...OTHER_PLACES,
  ]);
  return findIanaZone(zonesByCity.get(place) ?? '') ?? windowsZoneNamed(place) ?? windowsZoneNamed(`${place}time`);
}

function cityOf(name: string): string {
  return name.replace(/.*\/|_/g, '').toLowerCase();
}

function standardOffset(zone: Zone): number {
  return Math.min(...SEASONS.map((instant) => zone.offsetAt(instant)));
}
