import { WINDOWS_TO_IANA_MAP } from 'windows-iana';
import { findIanaZone } from '#core/time/iana-zone.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Zone } from '#core/time/zone.ts';
import { unescapeText, withoutSpaces } from '../syntax/property.ts';
import { parseOffset } from '../values/date-time.ts';
import { fixedZone } from '../values/time.ts';

/** Only these abbreviations are accepted. `Intl` knows more, but misreads them: its BST is Bangladesh. */
const IANA_ABBREVIATIONS = new Set('cet eet est gmt hst met mst prc roc rok uct utc wet'.split(' '));
const IANA_ENDING = /(?:africa|america|antarctica|asia|atlantic|australia|europe|indian|pacific|etc)\/[a-z_/+-]+/;
const LONGEST_NAME = 200;
const WORLDWIDE = '001';

let windowsZones: Map<string, string> | undefined;

/** Gives a name one spelling, whether a parameter quotes it or a VTIMEZONE escapes it. The lookups take this key. */
export function zoneKey(name: string): string {
  return withoutSpaces(unescapeText(name.slice(0, LONGEST_NAME)))
    .replaceAll('"', '')
    .normalize()
    .toLowerCase();
}

export function ianaZoneNamed(key: string): Zone | undefined {
  return key.length === 3 && !IANA_ABBREVIATIONS.has(key) ? undefined : findIanaZone(key);
}

export function windowsZoneNamed(key: string): Zone | undefined {
  windowsZones ??= new Map(
    WINDOWS_TO_IANA_MAP.filter(({ territory }) => territory === WORLDWIDE).map(({ windowsName, iana }) => [
      zoneKey(windowsName),
      iana[0],
    ]),
  );
  // Outlook numbers the copies of a zone: "Romance Standard Time 1".
  const name = windowsZones.get(key) ?? windowsZones.get(key.replace(/(standard|daylight)?time\d*$/, 'standardtime'));
  return name === undefined ? undefined : findIanaZone(name);
}

/** Finds a zone at the end of a path, such as `/mozilla.org/20050126_1/America/Boise` or `tzone://Microsoft/Utc`. */
export function zoneEndingPath(key: string): Zone | undefined {
  const segments = key.split('/');
  const endings = [3, 2, 1].map((count) => segments.slice(-count).join('/'));
  return [...endings, IANA_ENDING.exec(key)?.[0] ?? ''].map(ianaZoneNamed).find((zone) => zone);
}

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
