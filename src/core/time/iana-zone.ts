import { unpackZone } from './unpack-zone.ts';
import type { Zone } from './zone.ts';
import { listZones } from './zone-table.ts';

/** The zones by lower-case name. An entry is a packed string until that zone is first used. */
let zones: Map<string, Zone | string> | undefined;

/** True for any IANA name or alias, in any letter case, including those that `Intl.supportedValuesOf` omits. */
export function isIanaZone(name: string): boolean {
  return findIanaZone(name) !== undefined;
}

export function ianaZone(name: string): Zone {
  const zone = findIanaZone(name);
  if (!zone) throw new RangeError(`Unknown time zone: ${name}`);
  return zone;
}

/** Uses the zone rules that we ship, because those of Node or a browser are only as recent as its last update. */
export function findIanaZone(name: string): Zone | undefined {
  if (!/^[a-z][\w+/-]*$/i.test(name)) return undefined;
  return zoneInTable(name) ?? zoneOfLegacyName(name);
}

function zoneInTable(name: string): Zone | undefined {
  zones ??= new Map(
    listZones().flatMap(([names, rules]) => names.split(' ').map((one) => [one.toLowerCase(), rules] as const)),
  );
  const key = name.toLowerCase();
  const found = zones.get(key);
  if (typeof found !== 'string') return found;
  const zone = unpackZone(found);
  zones.set(key, zone);
  return zone;
}

/** `Intl` also accepts names that IANA does not have, such as `PST` and `SystemV/EST5`, and accounts may hold them. */
function zoneOfLegacyName(timeZone: string): Zone | undefined {
  try {
    const name = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone.replace('SystemV/', '');
    return zoneInTable(name) ?? zoneInTable(name.replace(/^[A-Z]+(\d+).*/, 'Etc/GMT+$1'));
  } catch {
    return undefined;
  }
}
