import { WINDOWS_TO_IANA_MAP } from 'windows-iana';
import { findIanaZone } from '#core/time/iana-zone.ts';
import type { Zone } from '#core/time/zone.ts';
import { unescapeText, withoutSpaces } from '../syntax/property.ts';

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
